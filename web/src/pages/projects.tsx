import type { ReactElement } from "react";
import { projectKind } from "../features/work/project-fields";
import { ProjectsScreen, ProjectTable } from "../features/work/project-views";
import { useCollection } from "../kit/collection/use-collection";
import { DisplayMenu } from "../kit/collection/view-bar";

export function ProjectsPage(): ReactElement {
  const projects = useCollection(projectKind, { defaults: { sort: "-created_at" } });
  return (
    <ProjectsScreen title="Projects" of={projects} controls={<DisplayMenu of={projects} />}>
      <ProjectTable of={projects} />
    </ProjectsScreen>
  );
}
