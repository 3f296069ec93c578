import type { ReactElement } from "react";
import { openNewProject, projectKind } from "../features/work/project-fields";
import { ProjectPeek, ProjectTable } from "../features/work/project-views";
import { useCollection } from "../kit/collection/use-collection";
import { DisplayMenu, ViewBar } from "../kit/collection/view-bar";
import { CreateButton } from "../kit/form/open-create";
import { Page } from "../kit/page";

export function ProjectsPage(): ReactElement {
  const projects = useCollection(projectKind, { defaults: { sort: "-created_at" } });
  return (
    <Page title="Projects" actions={<CreateButton entity="project" onPress={openNewProject} />}>
      <ViewBar of={projects}>
        <DisplayMenu of={projects} />
      </ViewBar>
      <ProjectTable of={projects} />
      <ProjectPeek />
    </Page>
  );
}
