// The rules that every new or edited draft passes.
import { invoiceLimits } from "../../db/model/invoice-lines";
import { type Totals, TotalsError, totalsOf } from "../../db/model/invoice-totals";
import { type Invoice, InvoicePatch } from "../../db/model/invoices";
import { conflict, invalid, type Problem } from "../lib/problems";
import type { Draft } from "../lib/resource";

export const editableFields = Object.keys(InvoicePatch.shape);

export function frozen({ name }: Pick<Invoice, "name">): Problem {
  return conflict("invoice_issued", `${name} is issued, and can no longer be changed. Correct it with a credit note.`);
}

function checkedTotals(invoice: Invoice): Totals<Invoice["lines"][number]> {
  const { lines } = invoice;
  if (lines.length > invoiceLimits.lines)
    throw invalid({ lines: `An invoice has at most ${invoiceLimits.lines} lines.` });
  if (lines.reduce((length, { description }) => length + description.length, 0) > invoiceLimits.textLength)
    throw invalid({ lines: `Use at most ${invoiceLimits.textLength.toLocaleString("en")} characters in all lines.` });
  try {
    return totalsOf(invoice);
  } catch (error) {
    throw error instanceof TotalsError ? invalid({ [error.field]: error.message }) : error;
  }
}

function checkDates({ issue_date, due_date, period_start, period_end }: Invoice): void {
  if (issue_date && due_date && due_date < issue_date)
    throw invalid({ due_date: "The due date cannot be before the invoice's date." });
  if (period_start && period_end && period_end < period_start)
    throw invalid({ period_end: "The period cannot end before it starts." });
}

/** A credit note has these from its invoice. */
const inherited = ["client_id", "currency", "due_date", "payment_terms_days"] as const;

/** The discount that is set takes the place of the other kind. */
function oneDiscount({ discount_amount, discount_percent }: Partial<Invoice>): Partial<Invoice> {
  if (discount_amount && discount_percent)
    throw invalid({ discount_amount: "Give the discount as a percentage or as an amount, not both." });
  if (discount_amount) return { discount_percent: null };
  return discount_percent ? { discount_amount: null } : {};
}

export function settleInvoice({ before, after, values }: Draft<Invoice>): Partial<Invoice> {
  if (before && before.status !== "draft") {
    if (editableFields.some((field) => field in values)) throw frozen(before);
    return {};
  }
  const isCreditNote = after.kind === "credit_note";
  const fixed = before && isCreditNote && inherited.find((field) => field in values);
  if (fixed) throw invalid({ [fixed]: "This cannot be set on a credit note." });
  checkDates(after);
  const discount = oneDiscount(values);
  const totals = checkedTotals({ ...after, ...discount });
  return {
    ...discount,
    ...totals,
    balance: isCreditNote ? 0 : totals.total - after.paid_total,
    ...(after.status === "draft" && { name: `Draft ${isCreditNote ? "credit note " : ""}for ${after.client_name}` }),
  };
}
