import { sql } from "drizzle-orm";
import { integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { RateKind } from "../model/rates";
import { clients } from "./clients";
import { listIndexes, recordColumns } from "./columns";
import { billedColumns } from "./invoices";
import { users } from "./people";
import { projects, tasks } from "./work";

export const timerRuns = sql`started_at is not null and ended_at is null and deleted_at is null`;

export const timeEntries = sqliteTable(
  "time_entries",
  {
    ...recordColumns,
    ...billedColumns,
    /** Whose time it is. */
    member_id: text()
      .notNull()
      .references(() => users.id),
    task_id: text().references(() => tasks.id),
    project_id: text().references(() => projects.id),
    client_id: text().references(() => clients.id),
    date: text().notNull(),
    minutes: integer().notNull().default(0),
    started_at: text(),
    /** Null beside `started_at` while its timer runs. */
    ended_at: text(),
    is_billable: integer({ mode: "boolean" }).notNull().default(true),
    /** Rates are for an hour, as they stood on the entry's day. */
    billing_rate: integer(),
    currency: text(),
    cost_rate: integer(),
    cost_currency: text(),
  },
  (table) => [
    uniqueIndex("time_entries_one_timer").on(table.member_id).where(timerRuns),
    ...listIndexes("time_entries", table, [
      [table.date],
      [table.member_id, table.date],
      [table.member_id, table.search_text],
      [table.task_id, table.date],
      [table.project_id, table.date],
      [table.client_id, table.date],
      [table.invoice_id, table.client_id, table.date],
    ]),
  ],
);

/** Each holds from its day until the next of its scope. */
export const timeRates = sqliteTable(
  "time_rates",
  {
    id: text().primaryKey(),
    kind: text().$type<RateKind>().notNull(),
    member_id: text().references(() => users.id),
    client_id: text().references(() => clients.id),
    /** Kind, member and client as one text, since a unique index lets nulls repeat. */
    scope: text().notNull(),
    from_date: text().notNull(),
    /** For an hour. Null ends the scope's rate. */
    amount: integer(),
    currency: text().notNull(),
  },
  (table) => [uniqueIndex("time_rates_once").on(table.scope, table.from_date)],
);
