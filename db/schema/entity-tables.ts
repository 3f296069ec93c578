import { getTableColumns } from "drizzle-orm";
import type { SQLiteColumn, SQLiteTable } from "drizzle-orm/sqlite-core";
import type { EntityName } from "../model/entities";
import { clients } from "./clients";
import type { RecordColumns } from "./columns";
import { users, workspace } from "./people";
import { automationRules } from "./process";
import { servicePackages } from "./services";
import { projects, tasks } from "./work";

export type RecordTable = SQLiteTable & RecordColumns;

export const entityTables: Readonly<Record<EntityName, RecordTable>> = {
  client: clients,
  project: projects,
  task: tasks,
  service_package: servicePackages,
  automation_rule: automationRules,
  member: users,
  workspace,
};

export function columnsOf(table: SQLiteTable): Record<string, SQLiteColumn> {
  return getTableColumns(table);
}

export function columnOf(table: SQLiteTable, field: string): SQLiteColumn {
  const column = columnsOf(table)[field];
  if (!column) throw new Error(`No column ${field}`);
  return column;
}
