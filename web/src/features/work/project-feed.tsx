import type { ReactNode } from "react";
import type { Project } from "../../../../db/model/work";

export function ProjectFiles(_props: { project: Project }): ReactNode {
  return null;
}

export function ProjectActivity(_props: { project: Project }): ReactNode {
  return null;
}
