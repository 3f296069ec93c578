import type { ReactElement } from "react";
import { Page } from "../kit/page";
export function MyWeekPage(): ReactElement {
  return <Page title="MyWeekPage">{null}</Page>;
}
