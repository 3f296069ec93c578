import { type ReactElement, useMemo } from "react";
import { groupNameOf } from "../data/groups";
import { useAllRecords } from "../data/records";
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
  // A client without projects needs a column too, or none could be dropped on it.
  const clients = useAllRecords("client", { status: "onboarding,active", sort: "name" }).data;
  const columns = useMemo(() => clients?.map(groupNameOf) ?? [], [clients]);
  return (
    <ProjectsScreen title="Projects by Client" of={projects}>
      <ProjectBoard of={projects} by="client_id" columns={columns} />
    </ProjectsScreen>
  );
}
