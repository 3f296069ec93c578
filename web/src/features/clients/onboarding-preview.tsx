import type { ReactElement } from "react";
import { generatedDay } from "../../../../db/model/calendar";
import { addDays, type Day } from "../../../../db/model/days";
import { formatDuration } from "../../../../db/model/duration";
import { countSubtasks, onboardingProjectDays, onboardingProjectName, planTasks } from "../../../../db/model/planning";
import type { ServicePackage } from "../../../../db/model/services";
import { useMe } from "../../data/me";
import { TeamsWithoutMembers } from "../../kit/teams-without-members";
import { counted, formatAmount, formatDay } from "../../ui/format";
import { Tag } from "../../ui/marks";

interface PreviewProps {
  clientName: string;
  servicePackage: ServicePackage;
  start: Day;
  price: number;
  /** Whether the tasks are shared by load. */
  isShared: boolean;
}

/** What onboarding will make, worked out by the same rules that the server uses. */
export function OnboardingPreview({ clientName, servicePackage, start, price, isShared }: PreviewProps): ReactElement {
  const { workspace } = useMe();
  const tasks = planTasks(servicePackage.task_templates, start, workspace);
  const byTeam = Map.groupBy(tasks, ({ team }) => team);
  const subtasks = countSubtasks(servicePackage.task_templates);
  const minutes = tasks.reduce((sum, { estimate_minutes }) => sum + (estimate_minutes ?? 0), 0);
  return (
    <section aria-label="What this makes" className="flex flex-col gap-2 border-t pt-3">
      <dl className="grid grid-cols-[5rem_minmax(0,1fr)] gap-y-1.5 *:odd:text-muted">
        <dt>Project</dt>
        <dd className="break-words font-medium">{onboardingProjectName(clientName, servicePackage.name)}</dd>
        <dt>Runs</dt>
        <dd>
          {formatDay(start)} to {formatDay(generatedDay(addDays(start, onboardingProjectDays), workspace))}
          {workspace.skip_days_off && <span className="text-muted"> (nothing is due on weekends or holidays)</span>}
        </dd>
        <dt>Budget</dt>
        <dd>{formatAmount(price, servicePackage.currency)}</dd>
        <dt>Work</dt>
        <dd className="flex flex-wrap items-center gap-1">
          <span className="mr-1 font-medium">{counted(tasks.length, "task")}</span>
          {subtasks > 0 && <span className="mr-1 text-muted">with {counted(subtasks, "subtask")}</span>}
          {[...byTeam].map(([team, own]) => (
            <Tag key={team}>
              {team} {own.length}
            </Tag>
          ))}
        </dd>
        {minutes > 0 && (
          <>
            <dt>Estimate</dt>
            <dd>{formatDuration(minutes)}</dd>
          </>
        )}
      </dl>
      {isShared && <TeamsWithoutMembers tasks={tasks} />}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <ol tabIndex={0} aria-label="Tasks" className="h-40 overflow-y-auto rounded-md border empty:hidden">
        {tasks.map(({ key, name, team, due_date }) => (
          <li key={key} className="flex h-7 items-center gap-3 border-b px-2 last:border-0">
            <span className="w-14 shrink-0 text-muted text-xs">
              {formatDay(due_date, { month: "short", day: "numeric" })}
            </span>
            <span className="grow truncate">{name}</span>
            <span className="text-muted text-xs">{team}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
