import type { ReactElement } from "react";
import { Page } from "../kit/page";
export function ActiveProjectsPage(): ReactElement {
  return <Page title="ActiveProjectsPage">{null}</Page>;
}
