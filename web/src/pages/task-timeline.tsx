import type { ReactElement } from "react";
import { Page } from "../kit/page";
export function TaskTimelinePage(): ReactElement {
  return <Page title="TaskTimelinePage">{null}</Page>;
}
