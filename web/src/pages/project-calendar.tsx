import type { ReactElement } from "react";
import { Page } from "../kit/page";
export function ProjectCalendarPage(): ReactElement {
  return <Page title="ProjectCalendarPage">{null}</Page>;
}
