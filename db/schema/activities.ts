import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { ActivityKind, ActivityStatus } from "../model/vocabulary";
import { clients } from "./clients";
import { listIndexes, recordColumns } from "./columns";
import { deals } from "./deals";
import { companies, contacts } from "./parties";
import { users } from "./people";

export const activities = sqliteTable(
  "activities",
  {
    ...recordColumns,
    kind: text().$type<ActivityKind>().notNull().default("meeting"),
    status: text().$type<ActivityStatus>().notNull().default("planned"),
    /** Set for an all-day activity, whose day never shifts. */
    date: text(),
    /** For an all-day activity, the start of its day in the workspace. */
    starts_at: text().notNull(),
    ends_at: text().notNull(),
    reminder_minutes: integer(),
    location: text(),
    notes: text().notNull().default(""),
    owner_id: text().references(() => users.id),
    attendee_ids: text({ mode: "json" }).$type<string[]>().notNull().default([]),
    deal_id: text().references(() => deals.id),
    company_id: text().references(() => companies.id),
    contact_id: text().references(() => contacts.id),
    client_id: text().references(() => clients.id),
  },
  (table) =>
    listIndexes("activities", table, [
      [table.starts_at],
      [table.owner_id, table.starts_at],
      [table.deal_id, table.starts_at],
      [table.company_id, table.starts_at],
      [table.contact_id, table.starts_at],
    ]),
);
