import type { ReactElement } from "react";
import { projectKind } from "../features/work/project-fields";
import { ProjectRiskList } from "../features/work/project-risk-list";
import { ProjectsScreen } from "../features/work/project-views";
import { useCollection } from "../kit/collection/use-collection";

export function ProjectsAtRiskPage(): ReactElement {
  const projects = useCollection(projectKind, { fixed: { at_risk: "true" } });
  return (
    <ProjectsScreen title="At Risk Projects" of={projects}>
      <ProjectRiskList of={projects} />
    </ProjectsScreen>
  );
}
