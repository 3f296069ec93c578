import { integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { RhythmSlot } from "../model/plan-templates";
import type { PlanStatus, PostFormat, Priority } from "../model/vocabulary";
import { clients } from "./clients";
import { listIndexes, recordColumns } from "./columns";
import { users } from "./people";
import { projects } from "./work";

export const contentPlans = sqliteTable(
  "content_plans",
  {
    ...recordColumns,
    client_id: text()
      .notNull()
      .references(() => clients.id),
    /** The project whose tasks make its posts. If that is a retainer's month, its posts count there. */
    project_id: text().references(() => projects.id),
    /** The retainer's month that made it. No foreign key, as a batch writes records before months. */
    work_period_id: text(),
    owner_id: text().references(() => users.id),
    description: text().notNull().default(""),
    start_date: text().notNull(),
    end_date: text().notNull(),
    status: text().$type<PlanStatus>().notNull().default("planned"),
    priority: text().$type<Priority>().notNull().default("medium"),
    content_types: text({ mode: "json" }).$type<PostFormat[]>().notNull().default([]),
    category: text(),
    budget: integer(),
    currency: text().notNull(),
  },
  (table) => [
    ...listIndexes("content_plans", table, [
      [table.start_date],
      [table.end_date],
      [table.status, table.start_date],
      [table.client_id, table.start_date],
      [table.owner_id, table.start_date],
      [table.project_id],
    ]),
    uniqueIndex("content_plans_once_a_month").on(table.work_period_id),
  ],
);

export const planTemplates = sqliteTable(
  "plan_templates",
  {
    ...recordColumns,
    description: text().notNull().default(""),
    slots: text({ mode: "json" }).$type<RhythmSlot[]>().notNull().default([]),
  },
  (table) => listIndexes("plan_templates", table, []),
);
