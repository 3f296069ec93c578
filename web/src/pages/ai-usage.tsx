import type { ReactElement } from "react";
import { Usage } from "../features/ai/usage";
import { ChoiceBar, usePeriod } from "../kit/charts/choices";
import { Page, PageBody } from "../kit/page";

export function AiUsagePage(): ReactElement {
  const { period, name, picker } = usePeriod("this-month");
  return (
    <Page title="AI Usage Analytics">
      <ChoiceBar>{picker}</ChoiceBar>
      <PageBody>
        <Usage period={period} periodName={name} />
      </PageBody>
    </Page>
  );
}
