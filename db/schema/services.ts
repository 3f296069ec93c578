import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Deliverable, TaskTemplate } from "../model/services";
import type { BillingKind } from "../model/vocabulary";
import { listIndexes, recordColumns } from "./columns";

export const servicePackages = sqliteTable(
  "service_packages",
  {
    ...recordColumns,
    category: text().notNull(),
    description: text().notNull().default(""),
    billing: text().$type<BillingKind>().notNull().default("monthly"),
    price: integer().notNull().default(0),
    currency: text().notNull(),
    price_is_example: integer({ mode: "boolean" }).notNull().default(false),
    features: text({ mode: "json" }).$type<string[]>().notNull().default([]),
    deliverables: text({ mode: "json" }).$type<Deliverable[]>().notNull().default([]),
    task_templates: text({ mode: "json" }).$type<TaskTemplate[]>().notNull().default([]),
    task_count: integer().notNull().default(0),
  },
  (table) =>
    listIndexes("service_packages", table, [[table.category, table.created_at], [table.price], [table.task_count]]),
);
