import type { ReactElement } from "react";
import { Flowchart } from "../features/procedures/flowchart";
import { Page, PageBody } from "../kit/page";

export function FlowchartPage(): ReactElement {
  return (
    <Page title="Overall Process Flowchart">
      <PageBody>
        <Flowchart />
      </PageBody>
    </Page>
  );
}
