import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { type DealPhase, type DealStatus, dealPhases } from "../model/vocabulary";
import { clients } from "./clients";
import { dayKey, listIndexes, rankOf, recordColumns } from "./columns";
import { companies, contacts } from "./parties";
import { users } from "./people";

export const deals = sqliteTable(
  "deals",
  {
    ...recordColumns,
    phase: text().$type<DealPhase>().notNull().default("lead"),
    status: text().$type<DealStatus>().notNull().default("open"),
    company_id: text().references(() => companies.id),
    contact_id: text().references(() => contacts.id),
    other_contact_ids: text({ mode: "json" }).$type<string[]>().notNull().default([]),
    owner_id: text().references(() => users.id),
    /** The client that winning made, or that the deal sells more to. */
    client_id: text().references(() => clients.id),
    source: text(),
    value: integer(),
    currency: text().notNull(),
    probability: integer().notNull().default(10),
    expected_close_date: text(),
    package_ids: text({ mode: "json" }).$type<string[]>().notNull().default([]),
    next_step: text(),
    next_step_date: text(),
    lost_reason: text(),
    /** When it began, which for an imported deal is before it was stored. */
    opened_date: text().notNull(),
    closed_date: text(),
    phase_entered_at: text().notNull(),
    /** The last edit, comment or finished activity. */
    last_touched_at: text().notNull(),
    tags: text({ mode: "json" }).$type<string[]>().notNull().default([]),
    notes: text().notNull().default(""),
    position: text().notNull(),
    /** When it was first won here. Its client's projects since then are what it sold. */
    first_won_at: text(),
    phase_rank: rankOf("phase", dealPhases),
    expected_close_key: dayKey("expected_close_date"),
    next_step_key: dayKey("next_step_date"),
    closed_key: dayKey("closed_date"),
    value_key: integer().generatedAlwaysAs(sql`coalesce(value, -1)`),
  },
  (table) => [
    index("deals_with_other_contacts").on(table.other_contact_ids, table.id).where(sql`other_contact_ids != '[]'`),
    ...listIndexes("deals", table, [
      [table.position],
      [table.status, table.phase, table.position],
      [table.status, table.last_touched_at],
      [table.status, table.next_step_key],
      [table.expected_close_key],
      [table.opened_date],
      [table.closed_key],
      [table.value_key],
      [table.probability],
      [table.phase_rank],
      [table.company_id],
      [table.contact_id],
      [table.owner_id],
    ]),
  ],
);

/** Each stay of a deal in a phase. The current one has no end, and closing the deal ends it. */
export const dealStays = sqliteTable(
  "deal_stays",
  {
    deal_id: text()
      .notNull()
      .references(() => deals.id),
    phase: text().$type<DealPhase>().notNull(),
    entered_at: text().notNull(),
    left_at: text(),
  },
  (table) => [index("deal_stays_by_deal").on(table.deal_id)],
);
