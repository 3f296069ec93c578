import { Banknote, Copy, FileMinus, Trash, Undo2 } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Link, useNavigate } from "react-router-dom";
import { daysBetween } from "../../../../db/model/days";
import { entities } from "../../../../db/model/entities";
import type { Invoice } from "../../../../db/model/invoices";
import { useToday } from "../../data/me";
import { useAllRecords } from "../../data/records";
import { createRecord, trashRecords, valuesOf } from "../../data/writes";
import { attempt } from "../../kit/action";
import { ShortList } from "../../kit/collection/short-list";
import { ValueOf } from "../../kit/fields/value";
import { Section } from "../../kit/record/section";
import { Button, IconButton } from "../../ui/button";
import { openDialog } from "../../ui/dialog";
import { counted, formatAmount, formatDay } from "../../ui/format";
import { MenuItem } from "../../ui/menu";
import { savedDraft } from "./draft-saving";
import { draftOf } from "./draft-state";
import { invoiceKind } from "./invoice-fields";
import { InvoiceItem } from "./invoice-item";
import { CreditDialog, PaymentDialog } from "./settle-dialogs";

const isIssuedInvoice = ({ kind, status }: Invoice): boolean => kind === "invoice" && status !== "draft";

export function RecordPaymentButton({ invoice }: { invoice: Invoice }): ReactNode {
  return (
    isIssuedInvoice(invoice) &&
    invoice.balance > 0 && (
      <Button variant="primary" icon={Banknote} onPress={() => openDialog(<PaymentDialog invoice={invoice} />)}>
        <span className="max-md:sr-only">Record payment</span>
      </Button>
    )
  );
}

const copiedFields = ["client_id", "currency", "tax_inclusive", "discount_percent", "discount_amount", "note"];

export function InvoiceMenuItems({ invoice }: { invoice: Invoice }): ReactNode {
  const navigate = useNavigate();
  const duplicate = async (): Promise<void> => {
    const original = invoice.status === "draft" ? await savedDraft(draftOf(invoice)) : invoice;
    const lines = original.lines.map(({ id: _, ...line }) => line);
    const copy = await createRecord("invoice", { ...valuesOf(original, copiedFields), lines });
    void navigate(entities.invoice.href(copy.id));
  };
  if (invoice.kind !== "invoice") return null;
  return (
    <>
      <MenuItem icon={Copy} onAction={() => attempt(duplicate)}>
        Copy to a new draft
      </MenuItem>
      {invoice.paid_total > 0 && (
        <MenuItem icon={Undo2} onAction={() => openDialog(<PaymentDialog invoice={invoice} isRefund />)}>
          Record refund
        </MenuItem>
      )}
    </>
  );
}

function dueText({ status, due_date }: Invoice, today: string): string {
  if (!due_date || !["issued", "overdue"].includes(status)) return "";
  const days = daysBetween(today, due_date);
  if (days === 0) return "Due today";
  return days > 0 ? `Due in ${counted(days, "day")}` : `${counted(-days, "day")} late`;
}

export function Standing({ invoice }: { invoice: Invoice }): ReactElement {
  const { client_id, client_name, credited_invoice_id, credited_invoice_name, balance, currency, status } = invoice;
  const due = dueText(invoice, useToday());
  const facts = Object.entries({
    Status: <ValueOf kind={invoiceKind} name="status" record={invoice} />,
    Client: (
      <Link to={entities.client.href(client_id)} className="link truncate">
        {client_name}
      </Link>
    ),
    Credits: credited_invoice_id && (
      <Link to={entities.invoice.href(credited_invoice_id)} className="link truncate">
        {credited_invoice_name}
      </Link>
    ),
    Balance: due && (
      <p>
        <span className="mr-2 font-semibold tabular-nums">{formatAmount(balance, currency)}</span>
        <span className={status === "overdue" ? "inline-block text-danger" : "inline-block text-muted"}>{due}</span>
      </p>
    ),
    Source: invoice.is_imported && "Imported",
  });
  return (
    <dl className="px-5 py-2">
      {facts.map(
        ([label, value]) =>
          value && (
            <div key={label} className="grid min-h-7 grid-cols-[4.5rem_minmax(0,1fr)] items-center">
              <dt className="text-muted">{label}</dt>
              <dd className="flex">{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

function Payments({ invoice: { id, currency, paid_before_import } }: { invoice: Invoice }): ReactElement {
  const payments = useAllRecords("payment", { invoice_id: id, sort: "date" });
  return (
    <Section title="Payments">
      {paid_before_import > 0 && (
        <p className="px-2 text-muted">{formatAmount(paid_before_import, currency)} was paid before the import.</p>
      )}
      {payments.data?.length === 0 && !paid_before_import && <p className="px-2 text-muted">None yet.</p>}
      <ShortList of={payments}>
        {(items) =>
          items.map(({ id, date, amount, reference }) => (
            <li key={id} className="group flex items-center gap-2 pl-2">
              <span className="shrink-0">{formatDay(date)}</span>
              <span className="grow truncate text-muted text-xs" title={reference ?? undefined}>
                {reference ?? (amount < 0 && "Refund")}
              </span>
              <span className="whitespace-nowrap tabular-nums">{formatAmount(amount, currency)}</span>
              <IconButton
                label={`Remove the ${amount < 0 ? "refund" : "payment"} of ${formatAmount(Math.abs(amount), currency)}`}
                icon={Trash}
                className="on-hover -ml-1"
                onPress={() => trashRecords("payment", [id])}
              />
            </li>
          ))
        }
      </ShortList>
    </Section>
  );
}

function CreditNotes({ invoice }: { invoice: Invoice }): ReactElement {
  const notes = useAllRecords("invoice", { credited_invoice_id: invoice.id, sort: "created_at" });
  const action = invoice.credited_total < invoice.total && (
    <Button variant="quiet" icon={FileMinus} onPress={() => openDialog(<CreditDialog invoice={invoice} />)}>
      New credit note
    </Button>
  );
  return (
    <Section title="Credit notes" action={action}>
      <ShortList of={notes}>{(items) => items.map((note) => <InvoiceItem key={note.id} invoice={note} />)}</ShortList>
    </Section>
  );
}

export function Settlement({ invoice }: { invoice: Invoice }): ReactNode {
  return (
    isIssuedInvoice(invoice) && (
      <>
        <Payments invoice={invoice} />
        <CreditNotes invoice={invoice} />
      </>
    )
  );
}
