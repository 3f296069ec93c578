import { index, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { ReportContent } from "../model/report-documents";
import type { ReportSection } from "../model/report-vocabulary";
import type { NetworkFigures } from "../model/reports";
import type { ReportStatus } from "../model/vocabulary";
import { clients } from "./clients";
import { listIndexes, privateLinkColumns, recordColumns } from "./columns";
import { users } from "./people";

const layout = {
  sections: text({ mode: "json" }).$type<ReportSection[]>().notNull().default([]),
  commentary: text().notNull().default(""),
};

export const reportTemplates = sqliteTable(
  "report_templates",
  { ...recordColumns, ...layout, description: text().notNull().default("") },
  (table) => listIndexes("report_templates", table, []),
);

export const reports = sqliteTable(
  "reports",
  {
    ...recordColumns,
    ...layout,
    client_id: text()
      .notNull()
      .references(() => clients.id),
    owner_id: text().references(() => users.id),
    template_id: text().references(() => reportTemplates.id),
    month: text().notNull(),
    start_date: text().notNull(),
    end_date: text().notNull(),
    status: text().$type<ReportStatus>().notNull().default("draft"),
    next_steps: text().notNull().default(""),
    networks: text({ mode: "json" }).$type<NetworkFigures[]>().notNull().default([]),
    sent_at: text(),
    /** What the records said when it was sent. */
    content: text({ mode: "json" }).$type<ReportContent>(),
  },
  (table) => [
    ...listIndexes("reports", table, [[table.month], [table.status, table.month], [table.owner_id, table.month]]),
    // With the trash: a report that someone has deleted is not written again.
    index("reports_of_client").on(table.client_id, table.month),
  ],
);

/** A sent report's private link. Revoking it deletes the row. */
export const reportLinks = sqliteTable("report_links", {
  report_id: text()
    .primaryKey()
    .references(() => reports.id),
  ...privateLinkColumns(),
});
