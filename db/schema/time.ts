import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { clients } from "./clients";
import { listIndexes, recordColumns } from "./columns";
import { billedColumns } from "./invoices";
import { users } from "./people";
import { projects, tasks } from "./work";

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
  (table) =>
    listIndexes("time_entries", table, [
      [table.date],
      [table.member_id, table.date],
      [table.member_id, table.search_text],
      [table.task_id, table.date],
      [table.project_id, table.date],
      [table.client_id, table.date],
      [table.invoice_id, table.client_id, table.date],
    ]),
);
