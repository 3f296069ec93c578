import type { ReactElement } from "react";
import { SalesAnalytics } from "../features/figures/sales-analytics";
import { Page } from "../kit/page";

export function SalesAnalyticsPage(): ReactElement {
  return (
    <Page title="Business Development Analytics">
      <SalesAnalytics />
    </Page>
  );
}
