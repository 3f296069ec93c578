import type { ReactElement } from "react";
import { Page } from "../kit/page";
export function ConfirmPage(): ReactElement {
  return <Page title="ConfirmPage">{null}</Page>;
}
export function ResetPasswordPage(): ReactElement {
  return <Page title="ResetPasswordPage">{null}</Page>;
}
