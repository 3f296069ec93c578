import { type AnySQLiteColumn, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import {
  type Priority,
  type ProjectStatus,
  priorities,
  projectStatuses,
  type TaskStatus,
  type Team,
  taskStatuses,
} from "../model/vocabulary";
import { clients } from "./clients";
import { dayKey, listIndexes, rankOf, recordColumns } from "./columns";
import { users } from "./people";
import { servicePackages } from "./services";

export const projects = sqliteTable(
  "projects",
  {
    ...recordColumns,
    description: text().notNull().default(""),
    status: text().$type<ProjectStatus>().notNull().default("planning"),
    priority: text().$type<Priority>().notNull().default("medium"),
    client_id: text().references(() => clients.id),
    owner_id: text().references(() => users.id),
    package_id: text().references(() => servicePackages.id),
    onboarding_date: text(),
    start_date: text(),
    end_date: text(),
    budget: integer(),
    currency: text().notNull(),
    tags: text({ mode: "json" }).$type<string[]>().notNull().default([]),
    team: text({ mode: "json" }).$type<string[]>().notNull().default([]),
    progress: integer().notNull().default(0),
    task_count: integer().notNull().default(0),
    done_count: integer().notNull().default(0),
    next_due_date: text(),
    start_key: dayKey("start_date"),
    end_key: dayKey("end_date"),
    status_rank: rankOf("status", projectStatuses),
    priority_rank: rankOf("priority", priorities),
  },
  (table) =>
    listIndexes("projects", table, [
      [table.start_key],
      [table.end_key],
      [table.status_rank],
      [table.priority_rank],
      [table.progress],
      [table.status, table.created_at],
      [table.client_id, table.created_at],
      [table.owner_id, table.created_at],
    ]),
);

export const tasks = sqliteTable(
  "tasks",
  {
    ...recordColumns,
    description: text().notNull().default(""),
    status: text().$type<TaskStatus>().notNull().default("todo"),
    priority: text().$type<Priority>().notNull().default("medium"),
    team: text().$type<Team>(),
    project_id: text().references(() => projects.id),
    /** Always its project's client, kept here so that client scope needs no join. */
    client_id: text().references(() => clients.id),
    owner_id: text().references(() => users.id),
    parent_id: text().references((): AnySQLiteColumn => tasks.id),
    start_date: text(),
    due_date: text(),
    progress: integer().notNull().default(0),
    completed_at: text(),
    position: text().notNull(),
    template_key: text(),
    due_key: dayKey("due_date"),
    status_rank: rankOf("status", taskStatuses),
    priority_rank: rankOf("priority", priorities),
  },
  (table) =>
    listIndexes("tasks", table, [
      [table.position],
      [table.due_key],
      [table.status_rank],
      [table.priority_rank],
      [table.status, table.position],
      [table.status, table.due_key],
      [table.status, table.created_at],
      [table.project_id, table.created_at],
      [table.project_id, table.due_key],
      [table.project_id, table.status, table.position],
      [table.parent_id, table.position],
      [table.owner_id, table.status, table.due_key],
      [table.client_id, table.status, table.due_key],
    ]),
);
