import type { ReactElement } from "react";
import { can } from "../../../db/model/permissions";
import { openProjectStatuses, projectStatuses } from "../../../db/model/vocabulary";
import type { Project } from "../../../db/model/work";
import { useMe } from "../data/me";
import { openNewProject, projectKind } from "../features/work/project-fields";
import { RiskMark } from "../features/work/project-risks";
import { ProjectsScreen } from "../features/work/project-views";
import { MonthCalendar } from "../kit/calendar/month-calendar";
import { useCollection } from "../kit/collection/use-collection";
import { ChoiceMark } from "../kit/fields/marks";
import type { SpanLook } from "../kit/timeline/span-bar";
import { betweenDays } from "../kit/timeline/spans";

const placing = betweenDays({ from: "start_date", to: "end_date" });

const look: SpanLook<Project> = {
  Marks: ({ record }) => (
    <>
      <span role="img" aria-label={projectStatuses[record.status]}>
        <ChoiceMark value={record.status} />
      </span>
      <RiskMark record={record} />
    </>
  ),
  toneOf: ({ status }) => (openProjectStatuses.includes(status) ? "plain" : "quiet"),
};

export function ProjectCalendarPage(): ReactElement {
  const projects = useCollection(projectKind);
  const canAdd = can(useMe(), "create", "project");
  return (
    <ProjectsScreen title="Project Calendar" of={projects}>
      <MonthCalendar
        of={projects}
        placing={placing}
        sort="start_date"
        {...look}
        onAdd={canAdd ? (day) => openNewProject({ start_date: day }) : undefined}
      />
    </ProjectsScreen>
  );
}
