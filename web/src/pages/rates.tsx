import type { ReactElement } from "react";
import { may } from "../../../db/model/permissions";
import { useMe } from "../data/me";
import { RateList } from "../features/time/rate-list";
import { Page, PageBody } from "../kit/page";
import { SettingGroup } from "../ui/settings";

export function RatesPage(): ReactElement {
  const seesCosts = may(useMe(), "cost.manage");
  return (
    <Page title="Rates">
      <PageBody>
        <SettingGroup
          title="Billing rates"
          text="What an hour is billed at. The most specific rate wins: a person's for a client, then the client's, then the person's, then the default."
        >
          <RateList kind="billing" />
        </SettingGroup>
        {seesCosts && (
          <SettingGroup title="Cost rates" text="What an hour of each person costs the agency. Only admins see these.">
            <RateList kind="cost" />
          </SettingGroup>
        )}
      </PageBody>
    </Page>
  );
}
