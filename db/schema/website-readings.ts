import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { FoundField, ReadingOutcome, ReadingReason } from "../model/reading-vocabulary";
import type { Found } from "../model/website-readings";
import { companies } from "./parties";
import { ofUser } from "./people";

export const websiteReadings = sqliteTable(
  "website_readings",
  {
    sequence: integer().primaryKey({ autoIncrement: true }),
    id: text().notNull().unique(),
    ...ofUser,
    created_at: text().notNull(),
    company_id: text()
      .notNull()
      .references(() => companies.id),
    address: text().notNull(),
    final_address: text(),
    outcome: text().$type<ReadingOutcome>().notNull(),
    reason: text().$type<ReadingReason>(),
    detail: text(),
    duration_ms: integer().notNull(),
    page_bytes: integer(),
    found: text({ mode: "json" }).$type<Found>().notNull(),
    accepted: text({ mode: "json" }).$type<FoundField[]>().notNull(),
  },
  (table) => [
    index("website_readings_by_user").on(table.user_id, table.created_at),
    index("website_readings_by_company").on(table.company_id),
    index("website_readings_by_outcome").on(table.outcome),
  ],
);
