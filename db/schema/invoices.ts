import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { InvoiceLine, InvoiceParties, TaxTotal } from "../model/invoice-lines";
import type { InvoiceKind, InvoiceStatus } from "../model/vocabulary";
import { clients } from "./clients";
import { dayKey, listIndexes, recordColumns } from "./columns";

/** Credit notes are here too. Their amounts are positive, and count against the invoice that they name. */
export const invoices = sqliteTable(
  "invoices",
  {
    ...recordColumns,
    kind: text().$type<InvoiceKind>().notNull().default("invoice"),
    status: text().$type<Exclude<InvoiceStatus, "overdue">>().notNull().default("draft"),
    number: text().unique(),
    /** Who pays. */
    client_id: text()
      .notNull()
      .references(() => clients.id),
    credited_invoice_id: text(),
    currency: text().notNull(),
    tax_inclusive: integer({ mode: "boolean" }).notNull().default(false),
    lines: text({ mode: "json" }).$type<InvoiceLine[]>().notNull().default([]),
    discount_percent: text(),
    discount_amount: integer(),
    subtotal: integer().notNull().default(0),
    discount_total: integer().notNull().default(0),
    tax_totals: text({ mode: "json" }).$type<TaxTotal[]>().notNull().default([]),
    tax_total: integer().notNull().default(0),
    total: integer().notNull().default(0),
    paid_total: integer().notNull().default(0),
    credited_total: integer().notNull().default(0),
    balance: integer().notNull().default(0),
    issue_date: text(),
    due_date: text(),
    payment_terms_days: integer(),
    period_start: text(),
    period_end: text(),
    order_number: text(),
    /** Printed on the invoice. */
    note: text().notNull().default(""),
    /** Seller, buyer and how to pay, as they stood at issue. */
    parties: text({ mode: "json" }).$type<InvoiceParties>(),
    /** Issued by another program, and brought in with its balance. */
    is_imported: integer({ mode: "boolean" }).notNull().default(false),
    sent_at: text(),
    issue_key: dayKey("issue_date"),
    due_key: dayKey("due_date"),
  },
  (table) =>
    listIndexes("invoices", table, [
      [table.issue_key],
      [table.due_key],
      [table.status, table.due_key],
      [table.client_id, table.issue_key],
      [table.credited_invoice_id],
    ]),
);

export const payments = sqliteTable(
  "payments",
  {
    ...recordColumns,
    invoice_id: text()
      .notNull()
      .references(() => invoices.id),
    client_id: text()
      .notNull()
      .references(() => clients.id),
    amount: integer().notNull(),
    currency: text().notNull(),
    date: text().notNull(),
    reference: text(),
  },
  (table) =>
    listIndexes("payments", table, [[table.date], [table.invoice_id, table.date], [table.client_id, table.date]]),
);

/** For a row that an invoice line can bill, at most once. */
export const billedColumns = {
  invoice_id: text().references(() => invoices.id),
  invoice_line_id: text(),
};
