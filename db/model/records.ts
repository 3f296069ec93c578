import type { Activity } from "./activities";
import type { AutomationRule } from "./automation/rules";
import type { Client } from "./clients";
import type { Company } from "./companies";
import type { Contact } from "./contacts";
import type { ContentPlan } from "./content-plans";
import type { CustomReport } from "./custom-reports";
import type { Deal } from "./deals";
import type { Invoice } from "./invoices";
import type { Payment } from "./payments";
import type { Member, Workspace } from "./people";
import type { PlanTemplate } from "./plan-templates";
import type { Post } from "./posts";
import type { Procedure, ProcedureRun } from "./procedures";
import type { Report, ReportTemplate } from "./reports";
import type { ServicePackage } from "./services";
import type { Subscription } from "./subscriptions";
import type { Template } from "./templates";
import type { TimeEntry } from "./time-entries";
import type { Project, Task } from "./work";

/** The record of each entity. */
export interface Records {
  client: Client;
  project: Project;
  task: Task;
  content_plan: ContentPlan;
  post: Post;
  plan_template: PlanTemplate;
  template: Template;
  report: Report;
  report_template: ReportTemplate;
  company: Company;
  contact: Contact;
  deal: Deal;
  activity: Activity;
  invoice: Invoice;
  payment: Payment;
  subscription: Subscription;
  time_entry: TimeEntry;
  service_package: ServicePackage;
  automation_rule: AutomationRule;
  procedure: Procedure;
  procedure_run: ProcedureRun;
  custom_report: CustomReport;
  member: Member;
  workspace: Workspace;
}
