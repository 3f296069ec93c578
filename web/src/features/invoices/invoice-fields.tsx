import { lazy, type ReactNode } from "react";
import type { Invoice } from "../../../../db/model/invoices";
import { invoiceKinds, invoiceStatuses } from "../../../../db/model/vocabulary";
import type { Values } from "../../data/pending";
import {
  choice,
  day,
  defineRecord,
  type Field,
  longText,
  moment,
  money,
  type RecordKind,
  relation,
  shown,
  text,
} from "../../kit/fields";
import { currencyNames } from "../../kit/fields/currency";
import type { FieldKind } from "../../kit/fields/field";
import { openDialog } from "../../ui/dialog";
import { counted, formatAmount, locale } from "../../ui/format";
import { Tag } from "../../ui/marks";
import { writePercent } from "./typed-figures";

/** A credit note counts against its invoice, so lists show its total with a minus. */
export function signedTotal({ kind, total, currency }: Invoice): string {
  return formatAmount(kind === "credit_note" ? -total : total, currency);
}

/** Lists only show: a draft is changed in its editor, and all else not at all. */
function readOnly<Kind extends RecordKind>(kind: Kind): Kind {
  return { ...kind, fields: kind.fields.map((field): Field => ({ ...field, isReadOnly: true })) };
}

const currencyFilter: FieldKind = (name) => ({
  ...choice("Currency", currencyNames())(name),
  valuesOfGroup: undefined,
});
const amountColumn = { isNumeric: true, isSortable: true, width: 116 };
const isOwed = ({ status, balance }: Invoice): boolean => status !== "draft" && balance > 0;

export const invoiceKind = readOnly({
  ...defineRecord("invoice", {
    name: text("Invoice", { isSortable: true }),
    client_id: relation("Client", "client", { isRequired: true, width: 170 }),
    status: choice("Status", invoiceStatuses, { width: 100 }),
    kind: choice("Type", invoiceKinds),
    issue_date: day("Date", { isSortable: true, isFilterable: true, width: 108 }),
    due_date: day<Invoice>("Due date", { isSortable: true, isFilterable: true, isDeadline: isOwed, width: 128 }),
    currency: currencyFilter,
    total: shown<Invoice>("Total", signedTotal, amountColumn),
    balance: shown<Invoice>(
      "Balance",
      (invoice) => (isOwed(invoice) ? formatAmount(invoice.balance, invoice.currency) : ""),
      amountColumn,
    ),
    payment_terms_days: shown<Invoice>("Terms", ({ payment_terms_days: days }) =>
      days === null ? "" : counted(days, "day"),
    ),
    period_start: day("Period from"),
    period_end: day("Period to"),
    order_number: text("Order number"),
    tax_inclusive: shown<Invoice>("Prices", ({ tax_inclusive }) => (tax_inclusive ? "including tax" : "excluding tax")),
    discount_percent: shown<Invoice>("Discount", ({ discount_percent }) =>
      writePercent(discount_percent, locale.get()),
    ),
    discount_amount: money("Discount"),
    note: longText("Note"),
    created_at: moment("Created", { isSortable: true }),
  }),
  isPermanent: (record: object) => (record as Invoice).status !== "draft",
  savesAsTyped: true,
});

export function InvoiceTags({
  record: { kind, status, paid_total, balance, sent_at },
}: {
  record: Invoice;
}): ReactNode {
  if (status === "draft") return null;
  const tags = [
    kind === "credit_note" && "Credit note",
    paid_total > 0 && balance > 0 && "Part paid",
    sent_at && balance > 0 && "Sent",
  ];
  return tags.map((tag) => tag && <Tag key={tag}>{tag}</Tag>);
}

export const paymentKind = readOnly(
  defineRecord("payment", {
    name: text("Payment"),
    amount: money("Amount"),
    date: day("Date", { isSortable: true, isFilterable: true }),
    client_id: relation("Client", "client", { isRequired: true }),
    invoice_id: relation("Invoice", "invoice", { isRequired: true }),
    currency: currencyFilter,
    reference: text("Reference"),
  }),
);

const NewInvoiceDialog = lazy(() => import("./new-invoice-dialog"));

export function openNewInvoice(initial: Values = {}): void {
  void openDialog(<NewInvoiceDialog initial={initial} />);
}
