import type { ReactElement } from "react";
import { ProjectBoard } from "../features/work/project-board";
import { openProjects, projectKind } from "../features/work/project-fields";
import { ProjectsScreen } from "../features/work/project-views";
import { useCollection } from "../kit/collection/use-collection";

export function ProjectsByStatusPage(): ReactElement {
  const projects = useCollection(projectKind);
  return (
    <ProjectsScreen title="Projects by Status" of={projects}>
      <ProjectBoard of={projects} by="status" />
    </ProjectsScreen>
  );
}

export function ProjectsByClientPage(): ReactElement {
  const projects = useCollection(projectKind, { defaults: { status: openProjects } });
  return (
    <ProjectsScreen title="Projects by Client" of={projects}>
      <ProjectBoard of={projects} by="client_id" />
    </ProjectsScreen>
  );
}
