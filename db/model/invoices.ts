import { z } from "zod";
import {
  amount,
  BaseRecord,
  choice,
  currency,
  day,
  id,
  moment,
  positiveAmount,
  storedDay,
  storedId,
  text,
} from "./fields";
import { discountPercent, eachOnce, price, quantity, reference, StoredTax, taxList, termsDays } from "./invoice-fields";
import { invoiceLimits } from "./invoice-lines";
import { limits } from "./limits";
import { invoiceKinds, invoiceStatuses } from "./vocabulary";

const optionalText = z.string().nullable();
const unit = z.literal("hour").nullable();

const StoredLine = z.object({
  id: storedId,
  description: z.string(),
  quantity: z.string(),
  unit,
  unit_price: z.int(),
  discount_percent: optionalText,
  taxes: z.array(StoredTax),
  client_id: storedId.nullable().describe("Whom the work was for."),
  package_id: storedId.nullable(),
  amount: z.int().describe("Quantity times price, less the line's discount."),
  net: z.int().describe("Its share of the invoice after every discount and without tax."),
});

const taxTotals = z.array(StoredTax.extend({ base: z.int(), amount: z.int() }));
const Party = z.object({ name: z.string(), address: z.string(), tax_id: optionalText, email: optionalText });

export const Invoice = BaseRecord.extend({
  kind: choice(invoiceKinds),
  status: choice(invoiceStatuses),
  number: optionalText,
  client_id: storedId.describe("Who pays."),
  client_name: optionalText,
  issue_date: storedDay.nullable().describe("Null in a draft means the day on which it is issued."),
  due_date: storedDay.nullable().describe("Null in a draft means the issue date plus the terms."),
  currency: z.string(),
  subtotal: z.int().describe("Before the invoice's discount, and without tax."),
  discount_total: z.int().describe("Without tax."),
  tax_total: z.int(),
  total: z.int(),
  paid_total: z.int(),
  credited_total: z.int(),
  balance: z.int().describe("Total less payments and credits. Always 0 for a credit note."),
  credited_invoice_id: storedId.nullable(),
  credited_invoice_name: optionalText,
  payment_terms_days: z.int().nullable(),
  period_start: storedDay.nullable(),
  period_end: storedDay.nullable(),
  order_number: optionalText,
  note: z.string(),
  tax_inclusive: z.boolean(),
  discount_percent: optionalText,
  discount_amount: z.int().nullable(),
  is_imported: z.boolean(),
  paid_before_import: z.int(),
  sent_at: moment.nullable(),
  lines: z.array(StoredLine),
  tax_totals: taxTotals,
  default_taxes: z.array(StoredTax).describe("What a line gets that names no taxes."),
  uncredited: z
    .object({ total: z.int(), tax_totals: taxTotals })
    .nullable()
    .describe("Of a credit note: what earlier ones have left of its invoice."),
  parties: z
    .object({
      seller: Party.extend({ logo_id: storedId.nullable() }),
      buyer: Party,
      payment_instructions: z.string(),
      payment_link: optionalText,
      footer: z.string(),
      locale: z.string(),
    })
    .nullable()
    .describe("As they stood at issue."),
}).meta({ id: "Invoice" });
export type Invoice = z.infer<typeof Invoice>;

export const NewLine = z.strictObject({
  id: id.optional().describe("Keeps the line, and whatever it bills, through an edit."),
  description: text(invoiceLimits.descriptionLength),
  quantity,
  unit: unit.optional(),
  unit_price: price,
  discount_percent: discountPercent.nullable().optional(),
  taxes: taxList.optional().describe("Left out, they are the client's."),
  client_id: id.nullable().optional(),
  package_id: id.nullable().optional(),
  amount: z.int().optional().describe("Ignored, as is net, so that a line can be sent back as it came."),
  net: z.int().optional(),
});
export type NewLine = z.infer<typeof NewLine>;

const lines = z
  .array(NewLine)
  .max(invoiceLimits.lines, { abort: true })
  .refine(
    eachOnce((line: NewLine) => line.id ?? line),
    "Give each line an id of its own.",
  );

export const InvoicePatch = z
  .strictObject({
    client_id: id.describe("If that client is billed to another, the invoice goes to the other."),
    currency,
    tax_inclusive: z.boolean(),
    lines,
    discount_percent: discountPercent.nullable(),
    discount_amount: amount.nullable(),
    issue_date: day.nullable(),
    due_date: day.nullable(),
    payment_terms_days: termsDays,
    period_start: day.nullable(),
    period_end: day.nullable(),
    order_number: reference.nullable(),
    note: text(5000),
  })
  .partial();
export type InvoicePatch = z.infer<typeof InvoicePatch>;

export const NewInvoice = InvoicePatch.required({ client_id: true });
export type NewInvoice = z.infer<typeof NewInvoice>;

export const Issuing = z.strictObject({
  expected_total: z.int().optional().describe("409 if the draft has another total by now."),
  with_refund: z.boolean().optional().describe("Records a refund of what a credit note has above the balance."),
});
export const BulkIssuing = z.strictObject({ items: z.array(Issuing.extend({ id })).min(1).max(limits.bulk) });

export const NewCreditNote = InvoicePatch.pick({ lines: true, note: true, issue_date: true })
  .extend({
    id: id.optional().describe("Sending the same id again gives the same credit note."),
    amount: positiveAmount.optional().describe("With tax. Without this and lines, all that is left is credited."),
  })
  .refine(({ amount, lines }) => !(amount && lines), {
    path: ["amount"],
    message: "Give an amount or lines, not both.",
  });
export type NewCreditNote = z.infer<typeof NewCreditNote>;

export const InvoiceTotals = z.object({
  currency: z.string(),
  count: z.int(),
  draft_total: z.int(),
  total: z.int().describe("Of issued invoices, less issued credit notes."),
  balance: z.int().describe("What is still to be paid of issued invoices."),
  overdue: z.int().describe("The part of the balance that is past its due date."),
});
export type InvoiceTotals = z.infer<typeof InvoiceTotals>;
