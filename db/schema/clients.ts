import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { BrandColor } from "../model/brand";
import type { Goal } from "../model/goals";
import type { Tax } from "../model/invoice-lines";
import type { ClientStatus } from "../model/vocabulary";
import { listIndexes, recordColumns } from "./columns";
import { companies, contacts } from "./parties";
import { users } from "./people";

export const clients = sqliteTable(
  "clients",
  {
    ...recordColumns,
    status: text().$type<ClientStatus>().notNull().default("onboarding"),
    owner_id: text().references(() => users.id),
    email: text(),
    phone: text(),
    website: text(),
    notes: text().notNull().default(""),
    /** Where its posts are scheduled. Null means the workspace's. */
    time_zone: text(),
    company_id: text().references(() => companies.id),
    contact_id: text().references(() => contacts.id),
    /** The client that this one's work is billed to. */
    payer_id: text(),
    legal_name: text(),
    billing_address: text().notNull().default(""),
    /** Where these three are null, the workspace's hold. */
    currency: text(),
    taxes: text({ mode: "json" }).$type<Tax[]>(),
    payment_terms_days: integer(),
    tax_id: text(),
    order_number: text(),
    billing_emails: text({ mode: "json" }).$type<string[]>().notNull().default([]),
    goals: text({ mode: "json" }).$type<Goal[]>().notNull().default([]),
    brand_voice: text().notNull().default(""),
    brand_audience: text().notNull().default(""),
    brand_colors: text({ mode: "json" }).$type<BrandColor[]>().notNull().default([]),
    brand_avoided_words: text({ mode: "json" }).$type<string[]>().notNull().default([]),
  },
  (table) => [
    ...listIndexes("clients", table, [
      [table.status, table.search_text],
      [table.owner_id, table.search_text],
      [table.company_id],
      [table.contact_id],
      [table.payer_id],
    ]),
    index("clients_time_zones").on(table.time_zone),
  ],
);
