import { getTableColumns } from "drizzle-orm";
import type { SQLiteColumn, SQLiteTable } from "drizzle-orm/sqlite-core";
import type { EntityName } from "../model/entities";
import { activities } from "./activities";
import { clients } from "./clients";
import type { RecordColumns } from "./columns";
import { contentPlans, planTemplates } from "./content-plans";
import { customReports } from "./custom-reports";
import { deals } from "./deals";
import { invoices, payments } from "./invoices";
import { companies, contacts } from "./parties";
import { users, workspace } from "./people";
import { posts } from "./posts";
import { procedureRuns, procedures } from "./procedures";
import { automationRules } from "./process";
import { reports, reportTemplates } from "./reports";
import { subscriptions } from "./retainers";
import { servicePackages } from "./services";
import { templates } from "./templates";
import { timeEntries } from "./time";
import { projects, tasks } from "./work";

export type RecordTable = SQLiteTable & RecordColumns;

export const entityTables: Readonly<Record<EntityName, RecordTable>> = {
  client: clients,
  project: projects,
  task: tasks,
  content_plan: contentPlans,
  post: posts,
  plan_template: planTemplates,
  template: templates,
  report: reports,
  report_template: reportTemplates,
  company: companies,
  contact: contacts,
  deal: deals,
  activity: activities,
  invoice: invoices,
  payment: payments,
  subscription: subscriptions,
  time_entry: timeEntries,
  service_package: servicePackages,
  automation_rule: automationRules,
  procedure: procedures,
  procedure_run: procedureRuns,
  custom_report: customReports,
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
