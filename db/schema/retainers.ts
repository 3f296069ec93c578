import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { BillingInterval, SubscriptionStatus } from "../model/vocabulary";
import { clients } from "./clients";
import { listIndexes, recordColumns } from "./columns";
import { billedColumns } from "./invoices";
import { servicePackages } from "./services";
import { projects } from "./work";

export const subscriptions = sqliteTable(
  "subscriptions",
  {
    ...recordColumns,
    client_id: text()
      .notNull()
      .references(() => clients.id),
    /** Status, package and price are today's. `subscription_terms` has them by date. */
    status: text().$type<SubscriptionStatus>().notNull().default("active"),
    package_id: text()
      .notNull()
      .references(() => servicePackages.id),
    /** For one month, whatever the interval. */
    price: integer().notNull(),
    currency: text().notNull(),
    interval: text().$type<BillingInterval>().notNull().default("monthly"),
    start_date: text().notNull(),
    /** Its last day. */
    end_date: text(),
    /** Nothing that starts before these days is billed, or has work made. */
    bill_from: text().notNull(),
    work_from: text().notNull(),
  },
  (table) =>
    listIndexes("subscriptions", table, [[table.status, table.search_text], [table.package_id], [table.start_date]]),
);

const ofSubscription = {
  subscription_id: text()
    .notNull()
    .references(() => subscriptions.id),
};

/** What holds from a day until the next row. The first row is on the start date. */
export const subscriptionTerms = sqliteTable(
  "subscription_terms",
  {
    ...ofSubscription,
    from_date: text().notNull(),
    package_id: text()
      .notNull()
      .references(() => servicePackages.id),
    price: integer().notNull(),
    is_paused: integer({ mode: "boolean" }).notNull().default(false),
  },
  (table) => [primaryKey({ columns: [table.subscription_id, table.from_date] })],
);

export const workPeriods = sqliteTable(
  "work_periods",
  {
    id: text().primaryKey(),
    ...ofSubscription,
    start_date: text().notNull(),
    end_date: text().notNull(),
    project_id: text().references(() => projects.id),
  },
  (table) => [
    uniqueIndex("work_periods_once").on(table.subscription_id, table.start_date),
    index("work_periods_by_project").on(table.project_id),
  ],
);

export const billingPeriods = sqliteTable(
  "billing_periods",
  {
    id: text().primaryKey(),
    ...ofSubscription,
    ...billedColumns,
    start_date: text().notNull(),
    end_date: text().notNull(),
    amount: integer().notNull(),
  },
  (table) => [
    uniqueIndex("billing_periods_once").on(table.subscription_id, table.start_date),
    index("billing_periods_by_invoice").on(table.invoice_id),
  ],
);
