import type { ReactElement } from "react";
import type { Company } from "../../../db/model/companies";
import { RelatedActivities } from "../features/activities/related-activities";
import { PartyList } from "../features/sales/party-list";
import { PartyPage } from "../features/sales/party-views";
import { RelatedToCompany } from "../features/sales/related";
import { FillFromWebsiteButton } from "../features/websites/fill-button";

function related(company: Company): ReactElement {
  return (
    <>
      <RelatedToCompany company={company} />
      <RelatedActivities entity="company" record={company} />
    </>
  );
}

export function CompaniesPage(): ReactElement {
  return <PartyList entity="company">{related}</PartyList>;
}

export function CompanyPage(): ReactElement {
  return (
    <PartyPage entity="company" actions={(company) => <FillFromWebsiteButton company={company} />}>
      {related}
    </PartyPage>
  );
}
