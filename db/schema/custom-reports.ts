import { primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Sharing } from "../model/custom-report-words";
import type { ReportDefinition } from "../model/custom-reports";
import { listIndexes, recordColumns } from "./columns";
import { users } from "./people";

export const customReports = sqliteTable(
  "custom_reports",
  {
    ...recordColumns,
    description: text().notNull().default(""),
    sharing: text().$type<Sharing>().notNull().default("private"),
    definition: text({ mode: "json" }).$type<ReportDefinition>().notNull(),
  },
  (table) => listIndexes("custom_reports", table, [[table.user_id, table.search_text]]),
);

/** The reports that each person has on their dashboard. */
export const customReportPins = sqliteTable(
  "custom_report_pins",
  {
    user_id: text()
      .notNull()
      .references(() => users.id),
    report_id: text()
      .notNull()
      .references(() => customReports.id),
    created_at: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.user_id, table.report_id] })],
);
