// No Zod here.
import type { RuleDefinition } from "./rules";
import { triggers } from "./triggers";

export const ruleKinds = { project: "Project", task: "Task", subtask: "Subtask", other: "Other" } as const;
export type RuleKind = keyof typeof ruleKinds;

/** A rule is of the kind that sets it off, or else of the kind that it makes. */
export function kindOfRule({ trigger, actions }: Pick<RuleDefinition, "trigger" | "actions">): RuleKind {
  const { subject } = triggers[trigger];
  const does = (...types: string[]): boolean => actions.some(({ type }) => types.includes(type));
  if (trigger === "task.subtasks_done" || does("create_subtasks")) return "subtask";
  if (subject === "project" || subject === "task" || subject === "subtask") return subject;
  if (does("create_project")) return "project";
  return does("create_tasks", "create_package_tasks") ? "task" : "other";
}

export const runStatuses = {
  running: "Running",
  retrying: "Retrying",
  done: "Done",
  failed: "Failed",
  stopped: "Stopped",
} as const;
export type RunStatus = keyof typeof runStatuses;

export const ruleLimits = {
  rules: 200,
  conditions: 10,
  actions: 10,
  /** Of one condition, and of each list of recipients. */
  values: 20,
  /** The tasks or subtasks of one action. */
  quantity: 50,
  days: 730,
  messageLength: 1000,
  mailLength: 10_000,
  webhooks: 50,
  /** Rules in a row that may set each other off. */
  chain: 5,
  keptDays: 90,
} as const;
