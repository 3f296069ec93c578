import type { EntityName } from "../../../../db/model/entities";
import type { ProcedureKind } from "../../../../db/model/procedure-kinds";
import type { StageName } from "../../../../db/model/process-stages";

export interface Phase {
  title: string;
  /** What moves work on to the next phase. */
  exit?: string;
  stages: StageName[];
  /** Its stages follow one another, and are not just side by side. */
  isSequence?: boolean;
  wizards?: ProcedureKind[];
  /** Where work goes round again. */
  loop?: string;
}

export const phases: readonly Phase[] = [
  { title: "Win", stages: ["leads", "prospects", "opportunities", "deals"], isSequence: true, exit: "The deal is won" },
  {
    title: "Onboard",
    stages: ["waiting_clients", "onboardings", "active_clients"],
    isSequence: true,
    wizards: ["onboarding"],
    exit: "The package makes its project and tasks",
  },
  {
    title: "Plan",
    stages: ["strategies", "planned_projects", "open_slots"],
    wizards: ["strategic_planning"],
    exit: "Goals and a content plan are agreed",
  },
  {
    title: "Produce",
    stages: ["active_projects", "campaigns", "draft_posts"],
    wizards: ["content_creation", "campaign_execution"],
    exit: "The client is asked",
  },
  {
    title: "Approve",
    stages: ["posts_with_client", "posts_sent_back", "approved_posts"],
    loop: "Changes go back to Produce",
    exit: "The month's work is published",
  },
  {
    title: "Report",
    stages: ["draft_reports", "reports_in_review", "approved_reports"],
    isSequence: true,
    wizards: ["performance_reporting"],
    exit: "The client has the results",
  },
  {
    title: "Bill",
    stages: ["draft_invoices", "open_invoices", "overdue_invoices"],
    isSequence: true,
    exit: "The invoice is paid",
  },
  {
    title: "Renew",
    stages: ["active_retainers", "ending_retainers", "paused_retainers"],
    loop: "Each month starts again at Plan",
  },
];

/** Where a list page shows only a part of its records, the one that shows them all. */
export const wholeLists: Partial<Record<EntityName, string>> = {
  deal: "/business-development/all",
  post: "/content-calendar",
};
