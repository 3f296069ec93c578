import type { ReactElement } from "react";
import { Page } from "../kit/page";
export function ProfilePage(): ReactElement {
  return <Page title="ProfilePage">{null}</Page>;
}
