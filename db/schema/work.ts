import { isNotNull, sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Repeat } from "../model/repeating";
import {
  type Priority,
  type ProjectStatus,
  priorities,
  projectStatuses,
  type TaskStatus,
  type Team,
  taskStatuses,
} from "../model/vocabulary";
import type { ChecklistItem } from "../model/work";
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
    blocked_start_date: text(),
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
    /** No foreign key: SQLite checks one without partial indexes, so each deleted row would scan the table. */
    parent_id: text(),
    start_date: text(),
    due_date: text(),
    progress: integer().notNull().default(0),
    completed_at: text(),
    position: text().notNull(),
    template_key: text(),
    /** Which of its template's tasks it is, as `planTasks` names it. */
    plan_key: text(),
    tags: text({ mode: "json" }).$type<string[]>().notNull().default([]),
    estimate_minutes: integer(),
    checklist: text({ mode: "json" }).$type<ChecklistItem[]>().notNull().default([]),
    repeat: text({ mode: "json" }).$type<Repeat>(),
    repeat_from: text(),
    next_task_id: text(),
    subtask_count: integer().notNull().default(0),
    subtask_done_count: integer().notNull().default(0),
    is_blocked: integer({ mode: "boolean" }).notNull().default(false),
    project_closed: integer({ mode: "boolean" }).notNull().default(false),
    last_day: dayKey("due_date, start_date"),
    span_days: integer().generatedAlwaysAs(
      sql`coalesce(cast(julianday(due_date) - julianday(start_date) as integer), 0)`,
    ),
    due_key: dayKey("due_date"),
    status_rank: rankOf("status", taskStatuses),
    priority_rank: rankOf("priority", priorities),
  },
  (table) => [
    // By `project_closed` first, so that years of closed projects cost the views of current work nothing.
    ...listIndexes("tasks", table, [
      [table.position],
      [table.project_id, table.created_at],
      [table.project_id, table.due_key],
      [table.project_id, table.status, table.position],
      [table.parent_id, table.position],
      [table.client_id, table.status, table.due_key],
      [table.owner_id, table.project_closed, table.status, table.due_key],
      [table.project_closed, table.due_key],
      [table.project_closed, table.last_day],
      [table.project_closed, table.status_rank],
      [table.project_closed, table.priority_rank],
      [table.project_closed, table.status, table.position],
      [table.project_closed, table.status, table.due_key],
      [table.project_closed, table.status, table.created_at],
    ]),
    // Twins of indexes above, which code that knows nothing of closed projects needs as they are.
    ...[[table.created_at], [table.updated_at], [table.position], [table.project_id, table.status]].map((columns) =>
      index(`tasks_current_by_${columns.map(({ name }) => name).join("_")}`)
        .on(table.project_closed, ...columns, table.id)
        .where(sql`${table.deleted_at} is null and ${table.project_closed} = 0`),
    ),
    ...[table.created_at, table.due_key].map((column) =>
      index(`tasks_blocked_by_${column.name}`)
        .on(table.is_blocked, column, table.id)
        .where(sql`${table.deleted_at} is null and ${table.is_blocked} = 1`),
    ),
    index("tasks_completed")
      .on(table.client_id, table.completed_at)
      .where(sql`${table.deleted_at} is null and ${table.completed_at} is not null`),
    index("tasks_by_completed_at")
      .on(table.completed_at)
      .where(sql`${table.deleted_at} is null and ${table.completed_at} is not null`),
    index("tasks_spans").on(table.span_days).where(sql`${table.deleted_at} is null and ${table.span_days} > 0`),
    index("tasks_trashed_subtasks").on(table.parent_id).where(isNotNull(table.deleted_at)),
  ],
);

export const taskDependencies = sqliteTable(
  "task_dependencies",
  {
    task_id: text()
      .notNull()
      .references(() => tasks.id),
    depends_on_id: text()
      .notNull()
      .references(() => tasks.id),
  },
  (table) => [
    primaryKey({ columns: [table.task_id, table.depends_on_id] }),
    index("task_dependencies_dependents").on(table.depends_on_id, table.task_id),
  ],
);
