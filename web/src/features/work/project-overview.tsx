import type { ReactElement, ReactNode } from "react";
import { type Day, daysBetween } from "../../../../db/model/days";
import { openProjectStatuses } from "../../../../db/model/vocabulary";
import type { Project } from "../../../../db/model/work";
import { useToday } from "../../data/me";
import { PageBody } from "../../kit/page";
import { Conversation } from "../../kit/record/conversation";
import { counted, formatCount } from "../../ui/format";
import { ProgressBar } from "../../ui/marks";
import { projectKind } from "./project-fields";
import { timePassed } from "./project-risks";
import { ProjectNotes, ProjectProperties } from "./project-views";

function timeLeft({ start_date, end_date, status }: Project, today: Day): string {
  if (!openProjectStatuses.includes(status)) return "Closed";
  if (start_date && start_date > today) return `Starts in ${counted(daysBetween(today, start_date), "day")}`;
  if (!end_date) return "No end date";
  const days = daysBetween(today, end_date);
  return days ? `${counted(Math.abs(days), "day")} ${days > 0 ? "left" : "over"}` : "Ends today";
}

function Figure({ label, percent, children }: { label: string; percent?: number; children: ReactNode }): ReactElement {
  return (
    <div className="flex flex-col gap-1">
      <dt className="text-muted text-xs">{label}</dt>
      <dd className="flex flex-col gap-1 font-semibold text-section">
        {children}
        <span className="flex font-normal">{percent !== undefined && <ProgressBar percent={percent} />}</span>
      </dd>
    </div>
  );
}

export function ProjectOverview({ project }: { project: Project }): ReactElement {
  const today = useToday();
  return (
    <PageBody>
      <div className="grid min-h-full content-start lg:grid-cols-[minmax(0,1fr)_24rem] lg:grid-rows-[auto_1fr]">
        <h2 className="sr-only">Overview</h2>
        <dl className="grid max-w-xl grid-cols-2 gap-6 px-5 py-4">
          <Figure label="Work" percent={project.progress}>
            {formatCount(project.done_count)} of {counted(project.task_count, "task")} done
          </Figure>
          <Figure label="Time" percent={timePassed(project, today)}>
            {timeLeft(project, today)}
          </Figure>
        </dl>
        <div className="min-w-0 pt-3 max-lg:border-t lg:row-span-2 lg:border-l">
          <ProjectProperties project={project} />
        </div>
        <div className="min-w-0">
          <ProjectNotes project={project} />
          <Conversation kind={projectKind} record={project} />
        </div>
      </div>
    </PageBody>
  );
}
