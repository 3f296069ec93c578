import type { ReactElement } from "react";
import { useAllRecords } from "../data/records";
import { BillingRun } from "../features/billing-run/billing-run";
import { DraftGaps } from "../features/invoices/draft-gaps";
import { Page } from "../kit/page";

function Gaps({ draftIds }: { draftIds: string[] }): ReactElement {
  const drafts = useAllRecords("invoice", { status: "draft" }).data ?? [];
  return (
    <div className="flex flex-col gap-1 border-b px-4 py-2 empty:hidden">
      <DraftGaps drafts={drafts.filter(({ id }) => draftIds.includes(id))} />
    </div>
  );
}

export function BillingRunPage(): ReactElement {
  return (
    <Page title="Generate Invoices">
      <BillingRun Warnings={Gaps} />
    </Page>
  );
}
