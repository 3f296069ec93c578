// The five procedures, and the work that their steps do. No Zod here: the wizards ask the same questions.
import type { Permission } from "./permissions";

export const procedureKinds = {
  onboarding: "Onboarding",
  strategic_planning: "Strategic Planning",
  content_creation: "Content Creation",
  campaign_execution: "Campaign Execution",
  performance_reporting: "Performance Reporting",
} as const;
export type ProcedureKind = keyof typeof procedureKinds;

export const procedureLimits = {
  steps: 30,
  guidanceLength: 4000,
  checks: 20,
  checkLength: 200,
  notesLength: 5000,
  contacts: 10,
} as const;

export interface ActionRules {
  /** What finishing the step does, as its button says it. */
  verb: string;
  /** Without it, one neither finishes the step nor reads what was entered in it. */
  needs: Permission;
  /** No later step rests on it. */
  isOptional?: boolean;
}

const rules = {
  client: { verb: "Save client", needs: "client.update" },
  contacts: { verb: "Add contacts", needs: "contact.create", isOptional: true },
  package: { verb: "Choose package", needs: "service_package.read", isOptional: true },
  brand: { verb: "Save brand", needs: "client.update", isOptional: true },
  kickoff: { verb: "Book meeting", needs: "activity.create", isOptional: true },
  onboard: { verb: "Onboard client", needs: "client.onboard" },
  goals: { verb: "Save goals", needs: "client.update" },
  content_plan: { verb: "Create plan", needs: "content_plan.create" },
  rhythm: { verb: "Fill plan", needs: "post.create", isOptional: true },
  idea: { verb: "Save idea", needs: "post.create" },
  write: { verb: "Finish draft", needs: "post.update" },
  request_approval: { verb: "Ask for approval", needs: "post.update" },
  approval: { verb: "Confirm approval", needs: "post.update" },
  project: { verb: "Create project", needs: "project.create" },
  launch_checklist: { verb: "Add checklist", needs: "task.create" },
  launch: { verb: "Launch campaign", needs: "project.update" },
  results: { verb: "Draft report", needs: "post.read" },
  commentary: { verb: "Save commentary", needs: "post.read" },
} as const satisfies Record<string, ActionRules>;

export type StepAction = keyof typeof rules;
export const stepActions: Readonly<Record<StepAction, ActionRules>> = rules;

export function wizardHref(kind: ProcedureKind): string {
  return `/sop/${kind.replace("_", "-")}`;
}
