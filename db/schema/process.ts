import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { AutomationRule, RuleAction, RuleCondition } from "../model/automation";
import { listIndexes, recordColumns } from "./columns";

export const automationRules = sqliteTable(
  "automation_rules",
  {
    ...recordColumns,
    trigger: text().$type<AutomationRule["trigger"]>().notNull(),
    conditions: text({ mode: "json" }).$type<RuleCondition[]>().notNull().default([]),
    actions: text({ mode: "json" }).$type<RuleAction[]>().notNull().default([]),
    enabled: integer({ mode: "boolean" }).notNull().default(true),
    execution_count: integer().notNull().default(0),
    last_executed_at: text(),
  },
  (table) => listIndexes("automation_rules", table, []),
);
