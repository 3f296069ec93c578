import { Invoice } from "../../db/model/invoices";
import { invoiceKinds } from "../../db/model/vocabulary";
import { invoices as table } from "../../db/schema/invoices";
import { followLines } from "../lib/billables";
import { today } from "../lib/context";
import { choiceFilter, dayFilter, textFilter } from "../lib/filters";
import { defineResource } from "../lib/resource";
import { editsOf, idsOf } from "../lib/roll-up";
import { lineFilter, numberFilter, statusFilter, taxFilter } from "./filters";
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
    line_client_id: lineFilter("line_client_id", "client_id"),
    package_id: lineFilter("package_id", "package_id"),
    tax: taxFilter,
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
  guards: (_ctx, changes) => invoiceGuards(changes),
  afterWrite: (ctx, changes) => followLines(ctx, idsOf(editsOf(changes, ["lines", "deleted_at"]))),
});
