import type { ReactElement } from "react";
import { addDays, type Day } from "../../../../db/model/days";
import { onboardingProjectDays, onboardingProjectName, planTasks } from "../../../../db/model/planning";
import type { ServicePackage } from "../../../../db/model/services";
import { counted, formatAmount, formatDay } from "../../ui/format";
import { Tag } from "../../ui/marks";

interface PreviewProps {
  clientName: string;
  servicePackage: ServicePackage;
  start: Day;
}

/** What onboarding will make, worked out by the same rules that the server uses. */
export function OnboardingPreview({ clientName, servicePackage, start }: PreviewProps): ReactElement {
  const tasks = planTasks(servicePackage.task_templates, start);
  return (
    <section aria-label="What this makes" className="flex flex-col gap-2 border-t pt-3">
      <dl className="grid grid-cols-[5rem_minmax(0,1fr)] gap-y-1.5 *:odd:text-muted">
        <dt>Project</dt>
        <dd className="break-words font-medium">{onboardingProjectName(clientName, servicePackage.name)}</dd>
        <dt>Runs</dt>
        <dd>
          {formatDay(start)} to {formatDay(addDays(start, onboardingProjectDays))}
        </dd>
        <dt>Budget</dt>
        <dd>
          {formatAmount(servicePackage.price, servicePackage.currency)}
          {servicePackage.price_is_example && <span className="text-muted"> (the package's example price)</span>}
        </dd>
        <dt>Work</dt>
        <dd className="flex flex-wrap items-center gap-1">
          <span className="mr-1 font-medium">{counted(tasks.length, "task")}</span>
          {[...Map.groupBy(tasks, ({ team }) => team)].map(([team, own]) => (
            <Tag key={team}>
              {team} {own.length}
            </Tag>
          ))}
        </dd>
      </dl>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <ol tabIndex={0} aria-label="Tasks" className="h-52 overflow-y-auto rounded-md border empty:hidden">
        {tasks.map(({ template_key, name, team, due_date }) => (
          <li key={`${template_key} ${name}`} className="flex h-7 items-center gap-3 border-b px-2 last:border-0">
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
