import { integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { PaymentMethod, TaxRate } from "../model/billing-settings";
import type { InvoiceLine, InvoiceParties, Tax, TaxTotal } from "../model/invoice-lines";
import type { Uncredited } from "../model/invoice-totals";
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
    /** What the number was made from. Null for a draft and for an imported invoice. */
    counter: integer(),
    /** Who pays. */
    client_id: text()
      .notNull()
      .references(() => clients.id),
    credited_invoice_id: text(),
    /** Of a credit note: what earlier ones have left of its invoice. */
    uncredited: text({ mode: "json" }).$type<Uncredited>(),
    currency: text().notNull(),
    /** What a new line starts with. */
    default_taxes: text({ mode: "json" }).$type<Tax[]>().notNull().default([]),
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
    /** The part of `paid_total` that was settled before the import, and so has no payment here. */
    paid_before_import: integer().notNull().default(0),
    sent_at: text(),
    /** When cron last looked at it as overdue, and when it last queued a reminder. */
    chased_on: text(),
    reminded_on: text(),
    reminders_paused: integer({ mode: "boolean" }).notNull().default(false),
    issue_key: dayKey("issue_date"),
    due_key: dayKey("due_date"),
  },
  (table) =>
    listIndexes("invoices", table, [
      [table.issue_key],
      [table.due_key],
      [table.status, table.due_key],
      [table.status, table.chased_on, table.due_key],
      [table.client_id, table.issue_key],
      [table.credited_invoice_id],
      [table.total],
      [table.balance],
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
    /** Negative for a refund. */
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

/** Rows that a removed line or a trashed draft once billed. If the line comes back, it must get them back. */
export const releasedRows = sqliteTable(
  "released_rows",
  {
    invoice_id: text()
      .notNull()
      .references(() => invoices.id),
    invoice_line_id: text().notNull(),
    source: text().notNull(),
    row_id: text().notNull(),
    row_updated_at: text(),
  },
  (table) => [primaryKey({ columns: [table.invoice_id, table.invoice_line_id, table.source, table.row_id] })],
);

/** At most one row. Until it is written, these defaults hold. */
export const billingSettings = sqliteTable("billing_settings", {
  id: integer().primaryKey().default(1),
  legal_name: text(),
  address: text().notNull().default(""),
  tax_id: text(),
  email: text(),
  logo_id: text(),
  footer: text().notNull().default(""),
  invoice_number_format: text().notNull().default("INV-{NNNN}"),
  next_invoice_number: integer().notNull().default(1),
  credit_note_number_format: text().notNull().default("CN-{NNNN}"),
  next_credit_note_number: integer().notNull().default(1),
  payment_terms_days: integer().notNull().default(30),
  tax_rates: text({ mode: "json" }).$type<TaxRate[]>().notNull().default([]),
  payment_methods: text({ mode: "json" }).$type<PaymentMethod[]>().notNull().default([]),
  sends_reminders: integer({ mode: "boolean" }).notNull().default(false),
  reminder_days: text({ mode: "json" }).$type<number[]>().notNull().default([3, 14, 30]),
});
