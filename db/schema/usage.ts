import { integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";

/** Events, counted by cron, so that the figures of usage never read the events themselves. */
export const usageCounts = sqliteTable(
  "usage_counts",
  {
    dimension: text().$type<"actor" | "area">().notNull(),
    /** In the time zone of the last tick. */
    day: text().notNull(),
    /** A member's id, `automation` or `guest`; or an entity. */
    key: text().notNull(),
    /** Zero for someone who only signed in. */
    change_count: integer().notNull(),
    /** Where among the events to look for the changes behind the count. */
    first_sequence: integer().notNull(),
    last_sequence: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.dimension, table.day, table.key] })],
);

/** One row: when cron last ran, and how far it has counted the events. */
export const lastTick = sqliteTable("last_tick", {
  id: integer().primaryKey(),
  /** Null while only the dashboard has had the events counted. */
  ran_at: text(),
  counted_sequence: integer().notNull(),
  time_zone: text().notNull(),
});
