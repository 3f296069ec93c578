import type { ReactElement } from "react";
import { Page } from "../kit/page";
export function NotificationsPage(): ReactElement {
  return <Page title="NotificationsPage">{null}</Page>;
}
