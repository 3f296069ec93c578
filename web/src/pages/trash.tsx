import type { ReactElement } from "react";
import { Page } from "../kit/page";
export function TrashPage(): ReactElement {
  return <Page title="TrashPage">{null}</Page>;
}
