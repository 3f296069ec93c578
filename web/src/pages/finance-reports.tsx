import type { ReactElement } from "react";
import { FinanceReports } from "../features/figures/finance-reports";
import { Page } from "../kit/page";

export function FinanceReportsPage(): ReactElement {
  return (
    <Page title="Financial Reports">
      <FinanceReports />
    </Page>
  );
}
