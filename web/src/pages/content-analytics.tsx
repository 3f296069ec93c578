import type { ReactElement } from "react";
import { ContentAnalytics } from "../features/figures/content-analytics";
import { Page } from "../kit/page";

export function ContentAnalyticsPage(): ReactElement {
  return (
    <Page title="Content Plan Metrics">
      <ContentAnalytics />
    </Page>
  );
}
