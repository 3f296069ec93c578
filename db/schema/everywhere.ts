import { isNotNull } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { EntityName } from "../model/entities";
import type { FieldChanges } from "../model/history";

export const events = sqliteTable(
  "events",
  {
    sequence: integer().primaryKey({ autoIncrement: true }),
    entity: text().$type<EntityName>().notNull(),
    record_id: text().notNull(),
    client_id: text(),
    /** The project that the record is, or was part of at the time. */
    project_id: text(),
    name: text().notNull(),
    action: text().notNull(),
    changes: text({ mode: "json" }).$type<FieldChanges>().notNull(),
    actor_id: text(),
    /** Who it was, if they came through a link and have no account. */
    guest_name: text(),
    cause: text(),
    created_at: text().notNull(),
  },
  (table) => [
    index("events_by_record").on(table.record_id, table.sequence),
    index("events_by_project").on(table.project_id, table.sequence).where(isNotNull(table.project_id)),
  ],
);

export const jobs = sqliteTable(
  "jobs",
  {
    /** Says what the job does, so the same work is never queued twice. */
    key: text().primaryKey(),
    kind: text().notNull(),
    payload: text({ mode: "json" }).notNull(),
    /** The record that the job is about. */
    subject_id: text(),
    requested_by: text(),
    /** When to run it next. Taking a job moves this on, which is its lease. Null once done or given up. */
    due_at: text(),
    attempts: integer().notNull().default(0),
    error: text(),
    created_at: text().notNull(),
    done_at: text(),
  },
  (table) => [
    index("jobs_due").on(table.due_at).where(isNotNull(table.due_at)),
    index("jobs_done").on(table.done_at).where(isNotNull(table.done_at)),
    index("jobs_by_subject").on(table.subject_id),
    index("jobs_failed").on(table.created_at).where(isNotNull(table.error)),
  ],
);

/** Leads from a word to the distinct search texts that have it; each table's own index leads on to the records. */
export const searchWords = sqliteTable(
  "search_words",
  {
    entity: text().$type<EntityName>().notNull(),
    word: text().notNull(),
    search_text: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.entity, table.word, table.search_text] })],
);

/** Settings that only the server reads, each an encrypted JSON value. */
export const settings = sqliteTable("settings", { key: text().primaryKey(), value: text().notNull() });
