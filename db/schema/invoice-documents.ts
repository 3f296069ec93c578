import { index, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { InvoiceMail } from "../model/invoice-documents";
import { privateLinkColumns } from "./columns";
import { invoices } from "./invoices";

/** An invoice's private link. Revoking it deletes the row. */
export const invoiceLinks = sqliteTable("invoice_links", {
  invoice_id: text()
    .primaryKey()
    .references(() => invoices.id),
  ...privateLinkColumns(),
});

export const invoiceMails = sqliteTable(
  "invoice_mails",
  {
    id: text().primaryKey(),
    invoice_id: text()
      .notNull()
      .references(() => invoices.id),
    kind: text().$type<InvoiceMail["kind"]>().notNull(),
    recipients: text({ mode: "json" }).$type<string[]>().notNull(),
    message: text().notNull().default(""),
    status: text().$type<InvoiceMail["status"]>().notNull().default("queued"),
    error: text(),
    created_at: text().notNull(),
    sent_at: text(),
  },
  (table) => [index("invoice_mails_by_invoice").on(table.invoice_id, table.created_at)],
);
