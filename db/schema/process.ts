import { isNotNull } from "drizzle-orm";
import { index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { RunFacts } from "../model/automation/happenings";
import type { RuleAction, RuleCondition, RuleOffset, RuleSchedule } from "../model/automation/rules";
import type { RunStep } from "../model/automation/runs";
import type { RuleEntity, TriggerName } from "../model/automation/triggers";
import type { RuleKind, RunStatus } from "../model/automation/vocabulary";
import { listIndexes, recordColumns } from "./columns";

export const automationRules = sqliteTable(
  "automation_rules",
  {
    ...recordColumns,
    trigger: text().$type<TriggerName>().notNull(),
    conditions: text({ mode: "json" }).$type<RuleCondition[]>().notNull().default([]),
    actions: text({ mode: "json" }).$type<RuleAction[]>().notNull().default([]),
    enabled: integer({ mode: "boolean" }).notNull().default(true),
    execution_count: integer().notNull().default(0),
    last_executed_at: text(),
    offset: text({ mode: "json" }).$type<RuleOffset>(),
    schedule: text({ mode: "json" }).$type<RuleSchedule>(),
    kind: text().$type<RuleKind>().notNull().default("task"),
    /** Of a rule that the clock sets off: what fell due up to this moment has been queued, or is older than the rule. */
    checked_until: text(),
  },
  (table) => listIndexes("automation_rules", table, [[table.trigger]]),
);

/** The queue of the rules' work, and their log. */
export const ruleRuns = sqliteTable(
  "rule_runs",
  {
    sequence: integer().primaryKey({ autoIncrement: true }),
    id: text().notNull().unique(),
    rule_id: text().notNull(),
    trigger: text().$type<TriggerName>().notNull(),
    entity: text().$type<RuleEntity>(),
    record_id: text(),
    /** A queued run's conditions are yet to be tested. It is deleted if they do not hold. */
    status: text().$type<RunStatus | "queued">().notNull(),
    facts: text({ mode: "json" }).$type<RunFacts>().notNull(),
    /** The rules whose changes led to it, in order. */
    chain: text({ mode: "json" }).$type<string[]>().notNull(),
    steps: text({ mode: "json" }).$type<RunStep[]>().notNull(),
    /** Names what the clock has set off, so that it is queued once. */
    occasion: text(),
    requested_by: text(),
    /** When to take it next. Taking it moves this on, which is its lease. Null once it has ended. */
    due_at: text(),
    attempts: integer().notNull(),
    reason: text(),
    created_at: text().notNull(),
    finished_at: text(),
  },
  (table) => [
    index("rule_runs_due").on(table.due_at).where(isNotNull(table.due_at)),
    index("rule_runs_finished").on(table.finished_at).where(isNotNull(table.finished_at)),
    index("rule_runs_by_created_at").on(table.created_at, table.rule_id, table.status),
    index("rule_runs_by_rule").on(table.rule_id),
    index("rule_runs_by_status").on(table.status, table.rule_id),
    index("rule_runs_by_record").on(table.record_id),
    uniqueIndex("rule_runs_by_occasion").on(table.occasion).where(isNotNull(table.occasion)),
  ],
);

export const webhooks = sqliteTable("webhooks", {
  id: text().primaryKey(),
  name: text().notNull(),
  /** The address and the secret, encrypted. An address often holds a token of its own. */
  sealed: text().notNull(),
  created_at: text().notNull(),
});
