import { Invoice } from "../../db/model/invoices";
import { invoiceKinds } from "../../db/model/vocabulary";
import { invoices as table } from "../../db/schema/invoices";
import { followLines } from "../lib/billables";
import { today } from "../lib/context";
import { invoiceFigureFilters } from "../lib/figure-filters";
import { choiceFilter, dayFilter, textFilter } from "../lib/filters";
import type { LinkTargets } from "../lib/links";
import { defineResource } from "../lib/resource";
import { editsOf, idsOf } from "../lib/roll-up";
import { balancesHold, creditedBy, recomputeBalances, toldToInvoice } from "./balances";
import { numberFilter, statusFilter } from "./filters";
import { invoiceGuards } from "./invoice-guards";
import { editableFields, settleInvoice } from "./settle-invoice";

export const invoices = defineResource<Invoice>({
  entity: "invoice",
  shape: Invoice,
  atRead: {
    fields: [],
    values: (ctx, { status, due_date }) =>
      status === "issued" && due_date && due_date < today(ctx) ? { status: "overdue" } : {},
  },
  filters: {
    status: statusFilter,
    kind: choiceFilter("kind", table.kind, invoiceKinds),
    number: numberFilter,
    currency: textFilter("currency", table.currency),
    issue_date: dayFilter("issue_date", table.issue_key),
    due_date: dayFilter("due_date", table.due_key),
    ...invoiceFigureFilters,
  },
  sorts: { issue_date: table.issue_key, due_date: table.due_key, total: table.total, balance: table.balance },
  moneyFields: [
    "subtotal",
    "discount_total",
    "discount_amount",
    "tax_total",
    "total",
    "paid_total",
    "paid_before_import",
    "credited_total",
    "balance",
  ],
  // With the status among them, an edit and an issue never pass each other.
  interdependent: [...editableFields, "status"],
  settle: (_ctx, draft) => settleInvoice(draft),
  entails: (ctx, changes) => ({
    guards: [...invoiceGuards(changes), ...balancesHold(creditedBy(changes).map(({ invoice_id }) => invoice_id))],
    occurrences: creditedBy(changes).map((credit) => toldToInvoice(ctx, "credited", credit)),
  }),
  afterWrite: (ctx, changes) => [
    ...followLines(ctx, idsOf(editsOf(changes, ["lines", "deleted_at"]))),
    ...recomputeBalances(
      ctx,
      creditedBy(changes).map(({ invoice_id }) => invoice_id),
    ),
  ],
});

/** What a payment or a credit note of this invoice links to. */
export function targetsOf({ id, name, client_id, client_name }: Invoice): LinkTargets {
  return new Map([
    [id, { entity: "invoice", id, name, client_id: null }],
    [client_id, { entity: "client", id: client_id, name: client_name ?? "", client_id }],
  ]);
}
