import clsx from "clsx";
import { Plus } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { addDays, type Day } from "../../../../db/model/days";
import { formatDuration } from "../../../../db/model/duration";
import type { Task } from "../../../../db/model/work";
import { none, useGroups } from "../../data/groups";
import { useMe } from "../../data/me";
import { failureText } from "../../data/messages";
import { useAllRecords } from "../../data/records";
import { ValueOf } from "../../kit/fields/value";
import { Button, IconButton } from "../../ui/button";
import { counted, formatCount, formatDay } from "../../ui/format";
import { Tag } from "../../ui/marks";
import { ErrorState, SkeletonRows } from "../../ui/states";
import { inOpenProjects, openNewTask, openTasks, taskKind } from "./task-fields";
import { DoneBox, TaskName, TaskValue } from "./task-line";
import { TaskMarks } from "./task-marks";

function taskLine(task: Task): ReactElement {
  return (
    <li key={task.id} className="group flex min-h-8 items-center gap-x-1 border-b px-2 hover:bg-subtle max-md:min-h-14">
      <DoneBox task={task} />
      <TaskName task={task}>
        <span className="flex min-w-0 shrink-[99] items-center gap-2 text-muted text-xs">
          <TaskMarks record={task} />
          <span className="truncate">{[task.parent_name, task.project_name].filter(Boolean).join(" · ")}</span>
        </span>
      </TaskName>
      <span className="grid shrink-0 grid-cols-[7rem_6rem_4rem] items-center text-muted text-xs max-lg:hidden">
        {["status", "priority", "estimate_minutes"].map((name) => (
          <ValueOf key={name} kind={taskKind} name={name} record={task} />
        ))}
      </span>
      <span className="flex shrink-0 justify-end md:w-28">
        <TaskValue task={task} name="due_date" />
      </span>
    </li>
  );
}

interface PartProps {
  title: string;
  tasks: Task[];
  /** In place of the sums of `tasks`, when those are not all. */
  summary?: string;
  notes?: string[];
  isLate?: boolean;
  onAdd?: () => void;
  children?: ReactNode;
}

function Part({ title, tasks, summary, notes, isLate, onAdd, children }: PartProps): ReactElement {
  const minutes = tasks.reduce((sum, { estimate_minutes }) => sum + (estimate_minutes ?? 0), 0);
  const sums = `${counted(tasks.length, "task")}${minutes ? ` · ${formatDuration(minutes)}` : ""}`;
  return (
    <section aria-label={title}>
      <header className="flex min-h-9 items-center gap-2 border-b bg-subtle pr-2 pl-4">
        <div className="flex min-w-0 grow flex-wrap items-center gap-x-2 py-1">
          <h2 className={clsx("font-semibold", isLate && "text-danger")}>{title}</h2>
          <span className="text-muted">{summary ?? (tasks.length ? sums : "Nothing due")}</span>
          {notes?.map((note) => (
            <Tag key={note}>{note}</Tag>
          ))}
        </div>
        {onAdd && <IconButton label={`Add to ${title}`} icon={Plus} onPress={onAdd} />}
      </header>
      <ul>{tasks.map(taskLine)}</ul>
      {children}
    </section>
  );
}

/** One's own open tasks: those that are late, then those of each day from `first` to `last`. */
export function TaskWeek({ first, last }: { first: Day; last: Day }): ReactElement {
  const me = useMe();
  const { today, holidays } = me.workspace;
  const mine = { owner_id: me.id, status: openTasks, subtasks: "true", ...inOpenProjects, sort: "due_date" };
  // Late tasks can pile up without end, so they come in pages.
  const late = useGroups<Task>("task", { ...mine, due_date_to: addDays(today, -1) });
  const coming = useAllRecords("task", { ...mine, due_date_from: first, due_date_to: last });
  const lateGroup = late.data?.[0];
  if (!lateGroup || !coming.data) {
    const failed = [late, coming].filter(({ error }) => error);
    const error = failed[0]?.error;
    const retry = (): void => {
      for (const list of failed) list.retry();
    };
    return error ? <ErrorState title={failureText("task", "load")} error={error} onRetry={retry} /> : <SkeletonRows />;
  }

  // By the dates on screen, so a task that is given another day moves there at once.
  const tasks = new Map([...lateGroup.items, ...coming.data].map((task) => [task.id, task]));
  const byDay = Map.groupBy(tasks.values(), ({ due_date }) => (due_date && due_date < today ? "late" : due_date));
  const overdue = byDay.get("late");
  const days = Array.from({ length: 7 }, (_, index) => addDays(first, index)).filter((day) => day <= last);
  return (
    <>
      {overdue && (
        <Part
          title="Overdue"
          isLate
          tasks={overdue}
          summary={lateGroup.hasMore ? `${formatCount(lateGroup.count, lateGroup.count_is_capped)} tasks` : undefined}
        >
          {lateGroup.hasMore && (
            <Button variant="quiet" className="mx-2 my-1" onPress={() => late.loadMore(none)}>
              Show more overdue tasks
            </Button>
          )}
        </Part>
      )}
      {days.map((day) => (
        <Part
          key={day}
          title={day === today ? "Today" : formatDay(day, { weekday: "long", month: "short", day: "numeric" })}
          tasks={byDay.get(day) ?? []}
          notes={[
            ...holidays.filter(({ date }) => date === day).map(({ name }) => name),
            ...(me.time_off.some(({ from, to }) => from <= day && day <= to) ? ["You are away"] : []),
          ]}
          onAdd={() => openNewTask({ owner_id: me.id, owner_name: me.name, due_date: day })}
        />
      ))}
    </>
  );
}
