import { integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { ProcedureKind, StepAction } from "../model/procedure-kinds";
import type { StepOutcome } from "../model/procedure-steps";
import type { ProcedureStep } from "../model/procedures";
import type { ProcedureRunStatus } from "../model/vocabulary";
import { clients } from "./clients";
import { listIndexes, recordColumns } from "./columns";
import { users } from "./people";

export const procedures = sqliteTable(
  "procedures",
  {
    ...recordColumns,
    kind: text().$type<ProcedureKind>().notNull(),
    description: text().notNull().default(""),
    steps: text({ mode: "json" }).$type<ProcedureStep[]>().notNull().default([]),
  },
  (table) => [...listIndexes("procedures", table, []), uniqueIndex("procedures_one_of_a_kind").on(table.kind)],
);

export const procedureRuns = sqliteTable(
  "procedure_runs",
  {
    ...recordColumns,
    kind: text().$type<ProcedureKind>().notNull(),
    client_id: text()
      .notNull()
      .references(() => clients.id),
    owner_id: text().references(() => users.id),
    status: text().$type<ProcedureRunStatus>().notNull().default("in_progress"),
    step_count: integer().notNull(),
    finished_count: integer().notNull().default(0),
    next_step: text(),
    completed_at: text(),
  },
  (table) =>
    listIndexes("procedure_runs", table, [
      [table.kind, table.created_at],
      [table.status, table.created_at],
      [table.client_id, table.created_at],
      [table.owner_id, table.created_at],
    ]),
);

/** A run's own copy of its procedure's steps, with what has been entered in them. */
export const runSteps = sqliteTable(
  "procedure_run_steps",
  {
    run_id: text()
      .notNull()
      .references(() => procedureRuns.id),
    /** From 1. */
    number: integer().notNull(),
    title: text().notNull(),
    guidance: text().notNull(),
    checklist: text({ mode: "json" }).$type<string[]>().notNull(),
    action: text().$type<StepAction>(),
    checked: text({ mode: "json" }).$type<number[]>().notNull().default([]),
    notes: text().notNull().default(""),
    entries: text({ mode: "json" }).$type<Record<string, unknown>>().notNull().default({}),
    outcomes: text({ mode: "json" }).$type<StepOutcome[]>().notNull().default([]),
    is_skipped: integer({ mode: "boolean" }).notNull().default(false),
    finished_at: text(),
    finished_by: text().references(() => users.id),
  },
  (table) => [primaryKey({ columns: [table.run_id, table.number] })],
);
