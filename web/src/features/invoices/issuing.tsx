import { FileCheck } from "lucide-react";
import { type ComponentType, type ReactElement, type ReactNode, useState } from "react";
import { addDays } from "../../../../db/model/days";
import { formatNumber } from "../../../../db/model/invoice-numbers";
import type { Invoice } from "../../../../db/model/invoices";
import { invoiceKinds } from "../../../../db/model/vocabulary";
import { storeRecords } from "../../data/cache";
import { ApiError, get, messageOf, request } from "../../data/http";
import { useToday } from "../../data/me";
import { useAllRecords } from "../../data/records";
import { ActionButton, attempt } from "../../kit/action";
import { Button } from "../../ui/button";
import { Dialog, DialogBody, DialogFooter, openDialog, useCloseDialog } from "../../ui/dialog";
import { formatAmount, formatDay } from "../../ui/format";
import { useShortcut } from "../../ui/hooks";
import { notify } from "../../ui/toast";
import { useBillingSettings } from "./billing-settings";
import { DraftGaps } from "./draft-gaps";
import { focusInput } from "./draft-input";
import { savedDraft, showFailure } from "./draft-saving";
import { draftOf, forgetDraft } from "./draft-state";
import { Sum } from "./paper";

interface FinalStepProps {
  title: string;
  label: string;
  /** Whatever it throws is shown, and the dialog stays. */
  run: () => Promise<unknown>;
  children: ReactNode;
}

/** Asks before what cannot be undone, and waits for the server. */
export function FinalStep({ title, label, run, children }: FinalStepProps): ReactElement {
  const close = useCloseDialog();
  const [problem, setProblem] = useState("");
  return (
    <Dialog title={title}>
      <DialogBody>{children}</DialogBody>
      <DialogFooter>
        <p role="alert" className="grow basis-full text-danger empty:hidden">
          {problem}
        </p>
        <Button onPress={close} autoFocus>
          Cancel
        </Button>
        <ActionButton variant="primary" action={() => run().then(close, (error) => setProblem(messageOf(error)))}>
          {label}
        </ActionButton>
      </DialogFooter>
    </Dialog>
  );
}

interface IssueProps {
  invoice: Invoice;
  /** What else the person should know first. */
  Warnings: ComponentType<{ invoice: Invoice }>;
}

/** The counter steps over numbers that an import has taken. */
function NextNumber({ number }: { number: string }): ReactElement {
  const taken = useAllRecords("invoice", { number }).data;
  return <Sum label="Next number" amount={taken?.length ? `The first free one after ${number}` : number} />;
}

function IssueDialog({ invoice, Warnings, refund }: IssueProps & { refund: number }): ReactElement {
  const { id, kind, total, currency, client_name, credited_invoice_name } = invoice;
  const settings = useBillingSettings();
  const today = useToday();
  const date = invoice.issue_date ?? today;
  const due = invoice.due_date ?? addDays(date, invoice.payment_terms_days ?? 0);
  const noun = invoiceKinds[kind].toLowerCase();
  const issue = async (): Promise<void> => {
    const issued = await request<Invoice>("POST", `/invoices/${id}/issue`, {
      expected_total: total,
      with_refund: refund > 0,
    });
    forgetDraft(id);
    storeRecords("invoice", [issued]);
    notify.success(`${issued.number} issued`);
  };
  return (
    <FinalStep
      title={`Issue this ${noun}?`}
      label={refund > 0 ? "Issue and record refund" : `Issue ${noun}`}
      run={issue}
    >
      <dl>
        {settings ? (
          <NextNumber number={formatNumber(settings[`${kind}_number_format`], settings[`next_${kind}_number`], date)} />
        ) : (
          <Sum label="Next number" amount="…" />
        )}
        <Sum label="Date" amount={formatDay(date)} />
        {credited_invoice_name ? (
          <Sum label="Credits" amount={credited_invoice_name} />
        ) : (
          <Sum label="Due date" amount={formatDay(due)} />
        )}
        <Sum label={client_name} amount={formatAmount(total, currency)} isStrong />
      </dl>
      {refund > 0 && (
        <p className="text-warning">
          {formatAmount(refund, currency)} of this was paid already, and is recorded as refunded today. Pay it back from
          your bank.
        </p>
      )}
      {kind === "invoice" && due < today && (
        <p className="text-warning">The due date has passed, so the invoice will be overdue at once.</p>
      )}
      <DraftGaps drafts={[invoice]} />
      <Warnings invoice={invoice} />
      <p className="text-muted">
        After this it cannot be changed or deleted{kind === "invoice" && ", only corrected with a credit note"}. Nothing
        is mailed until you send it.
      </p>
    </FinalStep>
  );
}

/** What the server would refuse, told at the line before anyone is asked to confirm. */
function gapIn({ lines, total }: Invoice): [field: string, message: string] | undefined {
  const blank = lines.findIndex(({ description }) => !description.trim());
  if (!lines.length) return ["lines", "Add a line before you issue this draft."];
  if (blank >= 0) return [`lines.${blank}.description`, "Describe this line before you issue the draft."];
  return total < 0 ? ["lines", "The total is below zero. To give money back, use a credit note."] : undefined;
}

export function IssueButton({ invoice, Warnings }: IssueProps): ReactElement {
  const open = async (): Promise<void> => {
    const draft = draftOf(invoice);
    const stored = await savedDraft(draft);
    const gap = gapIn(stored);
    if (gap) {
      showFailure(draft, new ApiError(422, { fields: Object.fromEntries([gap]) }));
      return focusInput(draft.get().failure?.at ?? "");
    }
    const credited = stored.credited_invoice_id
      ? await get<Invoice>(`/invoices/${stored.credited_invoice_id}`)
      : undefined;
    const refund = credited ? Math.min(stored.total - credited.balance, credited.paid_total) : 0;
    void openDialog(<IssueDialog invoice={stored} Warnings={Warnings} refund={refund} />);
  };
  useShortcut("mod+enter", () => document.activeElement?.matches("[data-at]") && attempt(open));
  return (
    <ActionButton variant="primary" icon={FileCheck} action={open}>
      Issue<span className="-ml-1.5 whitespace-pre max-md:sr-only"> {invoiceKinds[invoice.kind].toLowerCase()}</span>
    </ActionButton>
  );
}
