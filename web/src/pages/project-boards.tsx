import type { ReactElement } from "react";
import { Page } from "../kit/page";
export function ProjectsByStatusPage(): ReactElement {
  return <Page title="ProjectsByStatusPage">{null}</Page>;
}
export function ProjectsByClientPage(): ReactElement {
  return <Page title="ProjectsByClientPage">{null}</Page>;
}
