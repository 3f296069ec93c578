import type { ReactElement } from "react";
import { projectKind } from "../features/work/project-fields";
import { NoProjects, ProjectsScreen, ProjectTable } from "../features/work/project-views";
import { useCollection } from "../kit/collection/use-collection";
import { DisplayMenu } from "../kit/collection/view-bar";

const active = { status: "active" };

export function ActiveProjectsPage(): ReactElement {
  const projects = useCollection(projectKind, { fixed: active, defaults: { sort: "end_date" } });
  return (
    <ProjectsScreen title="Active Projects" of={projects} inherited={active} controls={<DisplayMenu of={projects} />}>
      <ProjectTable
        of={projects}
        columns={["name", "client_id", "progress", "end_date", "task_count", "owner_id", "status"]}
        empty={<NoProjects title="No project is active" inherited={active} />}
      />
    </ProjectsScreen>
  );
}
