// The five procedures, and the work that their steps do. No Zod here: the wizards ask the same questions.
import { type Actor, may, type Permission } from "./permissions";
import type { RunStep } from "./procedure-steps";
import type { ClientStatus } from "./vocabulary";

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
  /** Of what is entered in one step, as JSON. */
  entriesLength: 100_000,
} as const;

export interface ActionRules {
  /** What finishing the step does, as its button says it. */
  verb: string;
  /** Without it, one neither finishes the step nor reads what was entered in it. */
  needs: Permission;
  /** No later step rests on it. */
  isOptional?: boolean;
  /** It makes records, so doing it again would make them twice. */
  isFinal?: boolean;
}

const rules = {
  client: { verb: "Save client", needs: "client.update" },
  contacts: { verb: "Save contacts", needs: "contact.create", isOptional: true, isFinal: true },
  package: { verb: "Choose package", needs: "service_package.read", isOptional: true },
  brand: { verb: "Save brand", needs: "client.update", isOptional: true },
  kickoff: { verb: "Book meeting", needs: "activity.create", isOptional: true, isFinal: true },
  onboard: { verb: "Onboard client", needs: "client.onboard", isFinal: true },
  goals: { verb: "Save goals", needs: "client.update" },
  content_plan: { verb: "Save plan", needs: "content_plan.create", isFinal: true },
  rhythm: { verb: "Fill plan", needs: "post.create", isOptional: true, isFinal: true },
  idea: { verb: "Save idea", needs: "post.create", isFinal: true },
  write: { verb: "Finish draft", needs: "post.update" },
  request_approval: { verb: "Ask for approval", needs: "post.update" },
  approval: { verb: "Confirm approval", needs: "post.update" },
  project: { verb: "Create project", needs: "project.create", isFinal: true },
  launch_checklist: { verb: "Add checklist", needs: "task.create", isOptional: true, isFinal: true },
  launch: { verb: "Launch campaign", needs: "project.update" },
  report: { verb: "Draft report", needs: "report.create", isFinal: true },
  results: { verb: "Confirm results", needs: "report.update", isOptional: true },
  commentary: { verb: "Finish report", needs: "report.update" },
} as const satisfies Record<string, ActionRules>;

export type StepAction = keyof typeof rules;
export const stepActions: Readonly<Record<StepAction, ActionRules>> = rules;

export function wizardHref(kind: ProcedureKind): string {
  return `/sop/${kind.replace("_", "-")}`;
}

export function mayTake(actor: Actor, { action }: Pick<RunStep, "action">): boolean {
  return !action || may(actor, stepActions[action].needs);
}

/** A client may have been onboarded before its run began, as by winning a deal. */
export function isSkippable({ action }: Pick<RunStep, "action">, clientStatus: ClientStatus): boolean {
  return !action || stepActions[action].isOptional === true || (action === "onboard" && clientStatus === "active");
}

export function isReopenable({ action, is_skipped }: Pick<RunStep, "action" | "is_skipped">): boolean {
  return !action || is_skipped || !stepActions[action].isFinal;
}

/** The record that the step with this action made or chose, which later steps go on with. */
export function outcomeIdOf(
  steps: readonly Pick<RunStep, "action" | "outcomes">[],
  action: StepAction,
): string | undefined {
  return steps.find((step) => step.action === action)?.outcomes[0]?.id;
}
