import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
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
    /** The start and the minutes of the last reminder. With others, a reminder is due again. */
    reminded_for: text(),
    /** Null unless a reminder is still to be sent. A day ends 15 hours after 09:00, also when the clocks change. */
    remind_at: text().generatedAlwaysAs(
      sql`iif(status = 'planned' and reminded_for is not starts_at || ' ' || reminder_minutes, strftime('%Y-%m-%dT%H:%M:%fZ', iif(date is null, starts_at, ends_at), (iif(date is null, 0, -900) - reminder_minutes) || ' minutes'), null)`,
    ),
    location: text(),
    notes: text().notNull().default(""),
    owner_id: text().references(() => users.id),
    attendee_ids: text({ mode: "json" }).$type<string[]>().notNull().default([]),
    deal_id: text().references(() => deals.id),
    company_id: text().references(() => companies.id),
    contact_id: text().references(() => contacts.id),
    client_id: text().references(() => clients.id),
  },
  (table) => [
    ...listIndexes("activities", table, [
      [table.starts_at],
      [table.owner_id, table.starts_at],
      [table.deal_id, table.starts_at],
      [table.company_id, table.starts_at],
      [table.contact_id, table.starts_at],
      [table.client_id, table.starts_at],
    ]),
    index("activities_to_remind").on(table.remind_at).where(sql`remind_at is not null and deleted_at is null`),
  ],
);

/** A person has at most one. */
export const calendarFeeds = sqliteTable("calendar_feeds", {
  user_id: text()
    .primaryKey()
    .references(() => users.id),
  hash: text().notNull().unique(),
  created_at: text().notNull(),
  last_used_at: text(),
});
