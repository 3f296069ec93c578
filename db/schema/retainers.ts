import { isNull, sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { Counts } from "../model/retainer-deliverables";
import type { MadeTemplate } from "../model/retainer-tasks";
import type { Subscription } from "../model/subscriptions";
import type { BillingInterval, DeliverableKind, SubscriptionStatus } from "../model/vocabulary";
import { clients } from "./clients";
import { dayKey, listIndexes, recordColumns } from "./columns";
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
    prorate_first_period: integer({ mode: "boolean" }).notNull().default(false),
    lead_days: integer().notNull().default(14),
    carry_over: integer({ mode: "boolean" }).notNull().default(false),
    notes: text().notNull().default(""),
    own_deliverables: text({ mode: "json" }).$type<Subscription["own_deliverables"]>().notNull().default([]),
    team_owners: text({ mode: "json" }).$type<Subscription["team_owners"]>().notNull().default({}),
    task_quantities: text({ mode: "json" }).$type<Subscription["task_quantities"]>().notNull().default([]),
    added_tasks: text({ mode: "json" }).$type<Subscription["added_tasks"]>().notNull().default([]),
    task_edits: text({ mode: "json" }).$type<Subscription["task_edits"]>().notNull().default([]),
    next_invoice_date: text(),
    next_work_date: text(),
    /** The first day on which cron has anything to do for it. */
    renew_on: text(),
    problem: text(),
    /** After a failure, cron leaves it alone until then. */
    retry_at: text(),
    /** Counts the writes to it, its terms and its periods, so that two of them never pass each other. */
    revision: integer().notNull().default(0),
    next_invoice_key: dayKey("next_invoice_date"),
    next_work_key: dayKey("next_work_date"),
  },
  (table) => [
    ...listIndexes("subscriptions", table, [
      [table.status, table.search_text],
      [table.package_id],
      [table.start_date],
      [table.price],
      [table.next_invoice_key],
      [table.next_work_key],
    ]),
    index("subscriptions_to_renew").on(table.renew_on).where(isNull(table.deleted_at)),
  ],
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
    /** The package whose tasks it has been given, and how many of each. */
    package_id: text()
      .notNull()
      .references(() => servicePackages.id),
    made: text({ mode: "json" }).$type<MadeTemplate[]>().notNull().default([]),
    promised: text({ mode: "json" }).$type<Counts>().notNull().default({}),
    carries_over: integer({ mode: "boolean" }).notNull().default(false),
    /** "asked" once it is over with tasks still open; "withdrawn" if it was made ahead and then paused or ended. */
    state: text().$type<"open" | "asked" | "closed" | "withdrawn">().notNull().default("open"),
    /** Its day 28 has come, and cron has seen to its report. */
    is_reported: integer({ mode: "boolean" }).notNull().default(false),
  },
  (table) => [
    uniqueIndex("work_periods_once").on(table.subscription_id, table.start_date),
    index("work_periods_by_project").on(table.project_id),
    index("work_periods_by_state").on(table.state),
    index("work_periods_to_report").on(table.start_date).where(sql`${table.is_reported} = 0`),
  ],
);

/** Each row adds to what a month has delivered. Hours are not here: they are its project's time entries. */
export const deliveries = sqliteTable(
  "deliveries",
  {
    /** Of a record that counts by itself, such as a post, that record's id: so it counts once. */
    id: text().primaryKey(),
    work_period_id: text()
      .notNull()
      .references(() => workPeriods.id),
    kind: text().$type<DeliverableKind>().notNull(),
    quantity: integer().notNull(),
    /** "hand", or the kind of that record. */
    source: text().notNull().default("hand"),
    user_id: text(),
    created_at: text().notNull(),
  },
  (table) => [index("deliveries_by_period").on(table.work_period_id, table.kind)],
);

/** A row is written with the period's draft. If that or its line is deleted, the period is skipped. */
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

/** What is billed beside the periods. Without its line an upgrade is skipped, and extras can be billed again. */
export const retainerCharges = sqliteTable(
  "retainer_charges",
  {
    id: text().primaryKey(),
    ...ofSubscription,
    ...billedColumns,
    kind: text().$type<"upgrade" | "extra">().notNull(),
    /** Of an upgrade's billing period, or of an extra's work period. */
    period_start: text().notNull(),
    start_date: text().notNull(),
    end_date: text().notNull(),
    amount: integer().notNull(),
    deliverable: text().$type<DeliverableKind>(),
    quantity: integer(),
  },
  (table) => [
    index("retainer_charges_by_period").on(table.subscription_id, table.period_start),
    index("retainer_charges_by_invoice").on(table.invoice_id),
  ],
);
