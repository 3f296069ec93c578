import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { BillingDashboard } from "../features/figures/billing-dashboard";
import { Page } from "../kit/page";
import { buttonClass } from "../ui/button";

export function FinancePage(): ReactElement {
  return (
    <Page
      title="Billing Dashboard"
      actions={
        <Link to="/finance/generate" className={`${buttonClass("primary")} px-2.5`}>
          Generate invoices
        </Link>
      }
    >
      <BillingDashboard />
    </Page>
  );
}
