import { FileCheck, Send } from "lucide-react";
import type { ComponentType, ReactElement, ReactNode } from "react";
import type { SendingResult } from "../../../../db/model/invoice-documents";
import type { Invoice } from "../../../../db/model/invoices";
import { limits } from "../../../../db/model/limits";
import { refresh, storeRecords } from "../../data/cache";
import { type Params, request } from "../../data/http";
import { fetchRecords } from "../../data/records";
import { ActionButton } from "../../kit/action";
import type { Selection } from "../../kit/table/use-selection";
import { openDialog } from "../../ui/dialog";
import { counted, formatAmount, formatCount } from "../../ui/format";
import { notify } from "../../ui/toast";
import { DraftGaps } from "./draft-gaps";
import { FinalStep } from "./issuing";
import { Sum } from "./paper";

function SumsByCurrency({ invoices }: { invoices: Invoice[] }): ReactElement {
  const groups = Map.groupBy(invoices, ({ kind, currency }) => `${kind} ${currency}`);
  return (
    <dl>
      {[...groups].map(([key, [first, ...others]]) => {
        if (!first) return null;
        const total = others.reduce((sum, { total }) => sum + total, first.total);
        const label = counted(others.length + 1, first.kind === "invoice" ? "invoice" : "credit note");
        return <Sum key={key} label={`${label} in ${first.currency}`} amount={formatAmount(total, first.currency)} />;
      })}
    </dl>
  );
}

/** What else the person should know before issuing. */
type DraftWarnings = ComponentType<{ drafts: Invoice[] }>;

function BulkIssueDialog({ drafts, Warnings }: { drafts: Invoice[]; Warnings: DraftWarnings }): ReactElement {
  const issue = async (): Promise<void> => {
    const oldestFirst = drafts.toSorted((a, b) => a.created_at.localeCompare(b.created_at));
    const items = oldestFirst.map(({ id, total }) => ({ id, expected_total: total }));
    const issued = await request<{ items: Invoice[] }>("POST", "/invoices/bulk-issue", { items });
    storeRecords("invoice", issued.items);
    notify.success(`${counted(drafts.length, "draft")} issued`);
  };
  const label = `Issue ${counted(drafts.length, "draft")}`;
  return (
    <FinalStep title={`${label}?`} label={label} run={issue}>
      <SumsByCurrency invoices={drafts} />
      <DraftGaps drafts={drafts} />
      <Warnings drafts={drafts} />
      <p className="text-muted">
        Each gets the next number, and can then no longer be changed or deleted. Nothing is mailed until you send them.
      </p>
    </FinalStep>
  );
}

function BulkSendDialog({ invoices }: { invoices: Invoice[] }): ReactElement {
  const send = async (): Promise<void> => {
    const { sent_ids, skipped } = await request<SendingResult>("POST", "/invoices/bulk-send", {
      ids: invoices.map(({ id }) => id),
    });
    refresh("invoice");
    const description = [...new Set(skipped.map(({ detail }) => detail))].slice(0, 3).join(" ");
    if (skipped.length)
      notify.error(`${formatCount(skipped.length)} of ${counted(invoices.length, "mail")} not sent`, { description });
    else notify.success(`${counted(sent_ids.length, "mail is", "mails are")} on the way`);
  };
  const label = `Send ${counted(invoices.length, "mail")}`;
  return (
    <FinalStep title={`${label}?`} label={label} run={send}>
      <SumsByCurrency invoices={invoices} />
      <p className="text-muted">
        Each goes to its client's billing recipients, with its PDF. Those that were sent before are left out.
      </p>
    </FinalStep>
  );
}

const isDraft = ({ status }: Invoice): boolean => status === "draft";
const isUnsent = (invoice: Invoice): boolean => !isDraft(invoice) && !invoice.sent_at && !invoice.is_imported;

export function InvoiceBulkActions({
  selection,
  params,
  Warnings,
}: {
  selection: Selection<Invoice>;
  params: Params;
  Warnings: DraftWarnings;
}): ReactNode {
  const { records, isEverything } = selection;
  const chosen = async (isMeant: (invoice: Invoice) => boolean): Promise<Invoice[]> => {
    const all = isEverything ? (await fetchRecords<Invoice>("invoice", params, limits.bulk + 1)).items : records;
    if (all.length > limits.bulk) throw new Error(`Filter down to ${formatCount(limits.bulk)} invoices first.`);
    return all.filter(isMeant);
  };
  return (
    <>
      {records.some(isDraft) && (
        <ActionButton
          icon={FileCheck}
          action={async () => void openDialog(<BulkIssueDialog drafts={await chosen(isDraft)} Warnings={Warnings} />)}
        >
          Issue drafts
        </ActionButton>
      )}
      {records.some(isUnsent) && (
        <ActionButton
          icon={Send}
          action={async () => void openDialog(<BulkSendDialog invoices={await chosen(isUnsent)} />)}
        >
          Send by mail
        </ActionButton>
      )}
    </>
  );
}
