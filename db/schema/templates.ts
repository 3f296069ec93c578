import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { TemplateKind } from "../model/template-kinds";
import type { Template } from "../model/templates";
import { listIndexes, recordColumns } from "./columns";

export const templates = sqliteTable(
  "templates",
  {
    ...recordColumns,
    kind: text().$type<TemplateKind>().notNull(),
    description: text().notNull().default(""),
    end_day: integer(),
    tasks: text({ mode: "json" }).$type<Template["tasks"]>().notNull().default([]),
    items: text({ mode: "json" }).$type<Template["items"]>().notNull().default([]),
  },
  (table) => listIndexes("templates", table, [[table.kind, table.search_text]]),
);
