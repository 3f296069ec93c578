import type { ReactElement } from "react";
import { Page } from "../kit/page";
export function ProjectsAtRiskPage(): ReactElement {
  return <Page title="ProjectsAtRiskPage">{null}</Page>;
}
