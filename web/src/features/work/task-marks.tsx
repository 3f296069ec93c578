import clsx from "clsx";
import { CornerDownRight, ListTree, Lock, type LucideIcon, Repeat, SquareCheck } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { openTaskStatuses } from "../../../../db/model/vocabulary";
import type { Task } from "../../../../db/model/work";
import { describeRepeat } from "./task-repeat";

interface MarkProps {
  icon: LucideIcon;
  label: string;
  className?: string;
  children?: ReactNode;
}

function Mark({ icon: Icon, label, className = "text-muted", children }: MarkProps): ReactElement {
  return (
    <span
      role="img"
      aria-label={label}
      title={label}
      className={clsx("flex shrink-0 items-center gap-0.5 font-normal text-xs tabular-nums", className)}
    >
      <Icon className="!size-3.5" />
      {children}
    </span>
  );
}

/** The status may have changed on screen before the server has said what follows from it. */
function isBlocked({ is_blocked, status }: Task): boolean {
  return is_blocked && openTaskStatuses.includes(status);
}

/** What stands beside a task's name wherever it is listed. */
export function TaskMarks({ record: task }: { record: Task }): ReactElement {
  const { subtask_count, subtask_done_count, checklist, repeat, parent_name } = task;
  const ticked = checklist.filter(({ is_done }) => is_done).length;
  return (
    <span className="flex max-w-full shrink-0 flex-wrap items-center gap-x-2 empty:hidden">
      {isBlocked(task) && (
        <Mark icon={Lock} label="Blocked" className="text-warning">
          <span className="@max-xs/name:hidden">Blocked</span>
        </Mark>
      )}
      {parent_name && <Mark icon={CornerDownRight} label={`Subtask of ${parent_name}`} />}
      {subtask_count > 0 && (
        <Mark icon={ListTree} label={`Subtasks: ${subtask_done_count} of ${subtask_count} done`}>
          {subtask_done_count}/{subtask_count}
        </Mark>
      )}
      {checklist.length > 0 && (
        <Mark icon={SquareCheck} label={`Checklist: ${ticked} of ${checklist.length} done`}>
          {ticked}/{checklist.length}
        </Mark>
      )}
      {repeat && <Mark icon={Repeat} label={`Repeats: ${describeRepeat(repeat)}`} />}
    </span>
  );
}
