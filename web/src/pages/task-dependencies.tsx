import type { ReactElement } from "react";
import { Page } from "../kit/page";
export function TaskDependenciesPage(): ReactElement {
  return <Page title="TaskDependenciesPage">{null}</Page>;
}
