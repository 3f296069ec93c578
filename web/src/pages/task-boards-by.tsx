import type { ReactElement } from "react";
import { Page } from "../kit/page";
export function TasksByProjectPage(): ReactElement {
  return <Page title="TasksByProjectPage">{null}</Page>;
}
export function TasksByOwnerPage(): ReactElement {
  return <Page title="TasksByOwnerPage">{null}</Page>;
}
