import type { ReactElement } from "react";
import { BillingRun } from "../features/billing-run/billing-run";
import { Page } from "../kit/page";

export function BillingRunPage(): ReactElement {
  return (
    <Page title="Generate Invoices">
      <BillingRun />
    </Page>
  );
}
