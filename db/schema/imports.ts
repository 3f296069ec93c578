import { isNotNull } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { EntityName } from "../model/entities";
import type { RowProblem } from "../model/import/shapes";
import type { ImportStatus, ImportTarget } from "../model/import/vocabulary";
import { users } from "./people";

const counter = () => integer().notNull().default(0);

export const imports = sqliteTable(
  "imports",
  {
    sequence: integer().primaryKey({ autoIncrement: true }),
    id: text().notNull().unique(),
    user_id: text()
      .notNull()
      .references(() => users.id),
    target: text().$type<ImportTarget>().notNull(),
    file_name: text(),
    project_id: text(),
    /** The file is one that Revel wrote. */
    is_own_export: integer({ mode: "boolean" }).notNull().default(false),
    in_background: integer({ mode: "boolean" }).notNull().default(false),
    status: text().$type<ImportStatus>().notNull(),
    row_count: counter(),
    /** The rows wait in R2, in this many portions. */
    portion_count: counter(),
    /** The jobs that are done, of importing and then of undoing. */
    step: counter(),
    change_count: counter(),
    created: counter(),
    updated: counter(),
    skipped: counter(),
    also_created: text({ mode: "json" }).$type<Record<string, number>>().notNull().default({}),
    problems: text({ mode: "json" }).$type<RowProblem[]>().notNull().default([]),
    problem_count: counter(),
    removed: counter(),
    reverted: counter(),
    spared: counter(),
    error: text(),
    /** While there is work left: from when a request or a tick may take it up. Taking it moves this on. */
    free_at: text(),
    created_at: text().notNull(),
    finished_at: text(),
  },
  (table) => [index("imports_unfinished").on(table.free_at).where(isNotNull(table.free_at))],
);

/** Leads from what a file calls a record to that record, so that no import makes it twice. */
export const importKeys = sqliteTable(
  "import_keys",
  {
    entity: text().$type<EntityName>().notNull(),
    key: text().notNull(),
    record_id: text().notNull(),
    /** Of the row that was last imported under this key. */
    digest: text(),
  },
  (table) => [primaryKey({ columns: [table.entity, table.key] }), index("import_keys_by_record").on(table.record_id)],
);

/** What undoing an import has yet to take back. */
export const importChanges = sqliteTable(
  "import_changes",
  {
    sequence: integer().primaryKey({ autoIncrement: true }),
    import_id: text().notNull(),
    /** Higher tiers are undone first: edits, then new records, each before those that it links to. */
    tier: integer().notNull(),
    entity: text().$type<EntityName>().notNull(),
    record_id: text().notNull(),
    /** The values that an edit replaced. Null for a new record. */
    previous: text({ mode: "json" }).$type<Record<string, unknown>>(),
  },
  (table) => [
    index("import_changes_in_order").on(table.import_id, table.tier, table.sequence),
    index("import_changes_by_record").on(table.record_id),
  ],
);
