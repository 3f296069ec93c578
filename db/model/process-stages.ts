// The stages of the agency's process. Each is a filter of one list, for its count and its link alike.
import type { EntityName } from "./entities";

export interface ProcessStage {
  label: string;
  entity: EntityName;
  filters: Readonly<Record<string, string>>;
}

function stage<Entity extends EntityName>(
  label: string,
  entity: Entity,
  filters: ProcessStage["filters"],
): ProcessStage & { entity: Entity } {
  return { label, entity, filters };
}

export const processStages = {
  leads: stage("Leads", "deal", { phase: "lead", status: "open" }),
  prospects: stage("Prospects", "deal", { phase: "prospect", status: "open" }),
  opportunities: stage("Opportunities", "deal", { phase: "opportunity", status: "open" }),
  deals: stage("Deals to close", "deal", { phase: "deal", status: "open" }),
  waiting_clients: stage("Clients waiting", "client", { status: "onboarding" }),
  onboardings: stage("Onboardings under way", "procedure_run", { kind: "onboarding", status: "in_progress" }),
  active_clients: stage("Active clients", "client", { status: "active" }),
  strategies: stage("Strategies under way", "procedure_run", { kind: "strategic_planning", status: "in_progress" }),
  planned_projects: stage("Projects in planning", "project", { status: "planning" }),
  open_slots: stage("Open slots", "post", { status: "planned" }),
  active_projects: stage("Active projects", "project", { status: "active" }),
  campaigns: stage("Campaigns before launch", "procedure_run", { kind: "campaign_execution", status: "in_progress" }),
  draft_posts: stage("Posts in draft", "post", { status: "draft" }),
  posts_with_client: stage("Posts with the client", "post", { status: "awaiting_approval" }),
  posts_sent_back: stage("Posts sent back", "post", { status: "changes_requested" }),
  approved_posts: stage("Posts to publish", "post", { status: "approved" }),
  draft_reports: stage("Reports in draft", "report", { status: "draft" }),
  reports_in_review: stage("Reports in review", "report", { status: "review" }),
  approved_reports: stage("Reports to send", "report", { status: "approved" }),
  draft_invoices: stage("Invoices in draft", "invoice", { kind: "invoice", status: "draft" }),
  open_invoices: stage("Awaiting payment", "invoice", { kind: "invoice", status: "issued" }),
  overdue_invoices: stage("Invoices overdue", "invoice", { kind: "invoice", status: "overdue" }),
  active_retainers: stage("Active retainers", "subscription", { status: "active" }),
  ending_retainers: stage("Retainers ending soon", "subscription", { concern: "ends_soon" }),
  paused_retainers: stage("Paused retainers", "subscription", { status: "paused" }),
} as const;
export type StageName = keyof typeof processStages;
export type StageEntity = (typeof processStages)[StageName]["entity"];
