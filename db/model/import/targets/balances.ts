// What a row says that an invoice came to, and what is left of it.
import type { Values } from "../fields";
import type { InvoiceFields } from "./billing";

export interface Standing {
  total: number;
  balance: number;
}

/** Text says why the row is no invoice that can be taken over. */
export function standingOf(values: Values<InvoiceFields>): Standing | string {
  const { status, kind, paid_total: paid } = values;
  if (kind === "credit_note") return "This is a credit note. Take it off its invoice's balance instead.";
  if (kind === "other") return "This is no invoice to a client.";
  if (status === "draft") return "This is a draft, which nobody owes yet.";
  if (status === "void") return "This invoice is cancelled.";
  const total = values.total ?? (values.balance == null ? undefined : values.balance + (paid ?? 0));
  if (total === undefined) return "There is neither a total nor a balance.";
  if (values.balance == null && paid == null && status === "part_paid")
    return "This invoice is partly paid, but the row has no balance.";
  const balance = values.balance ?? (status === "paid" ? 0 : total - (paid ?? 0));
  if (Math.min(total, balance, paid ?? 0) < 0) return "An amount is below zero, or more is paid than the total.";
  if (balance > total) return "The balance is more than the total. The total must include tax.";
  // The balance can be less, where a credit note has settled a part.
  if (balance + (paid ?? 0) > total) return "What is paid and the balance come to more than the total.";
  if (status === "paid" && balance) return "The status says paid, but there is a balance.";
  return { total, balance };
}
