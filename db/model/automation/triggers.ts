// What can set a rule off. No Zod here: the builder draws its sentence from this.
import type { EntityName } from "../entities";

/** What a rule can be about. A subtask is a task with a parent, and has triggers of its own. */
export const ruleSubjects = {
  client: { label: "Client", entity: "client" },
  deal: { label: "Deal", entity: "deal" },
  project: { label: "Project", entity: "project" },
  task: { label: "Task", entity: "task" },
  subtask: { label: "Subtask", entity: "task" },
  post: { label: "Post", entity: "post" },
  invoice: { label: "Invoice", entity: "invoice" },
  subscription: { label: "Retainer", entity: "subscription" },
} as const satisfies Record<string, { label: string; entity: EntityName }>;
export type RuleSubject = keyof typeof ruleSubjects;
export type RuleEntity = (typeof ruleSubjects)[RuleSubject]["entity"];

export interface Trigger {
  /** Follows "When". */
  label: string;
  /** Null if it is about no record. */
  subject: RuleSubject | null;
  /** The field of the rule that it needs. */
  needs?: "offset" | "schedule";
  /** Its conditions can ask which fields have changed. */
  isEdit?: boolean;
}

const catalogue = {
  "client.onboarded": { label: "a client is onboarded", subject: "client" },
  "client.churned": { label: "a client churns", subject: "client" },
  "deal.created": { label: "a deal is created", subject: "deal" },
  "deal.changed": { label: "a deal is changed", subject: "deal", isEdit: true },
  "deal.moved": { label: "a deal moves to another stage", subject: "deal" },
  "deal.won": { label: "a deal is won", subject: "deal" },
  "deal.lost": { label: "a deal is lost", subject: "deal" },
  "deal.date": { label: "a deal's date is near or past", subject: "deal", needs: "offset" },
  "project.created": { label: "a project is created", subject: "project" },
  "project.changed": { label: "a project is changed", subject: "project", isEdit: true },
  "project.done": { label: "a project is completed", subject: "project" },
  "project.date": { label: "a project's date is near or past", subject: "project", needs: "offset" },
  "task.created": { label: "a task is created", subject: "task" },
  "task.changed": { label: "a task is changed", subject: "task", isEdit: true },
  "task.done": { label: "a task is done", subject: "task" },
  "task.subtasks_done": { label: "all subtasks of a task are done", subject: "task" },
  "task.date": { label: "a task's date is near or past", subject: "task", needs: "offset" },
  "subtask.created": { label: "a subtask is created", subject: "subtask" },
  "subtask.changed": { label: "a subtask is changed", subject: "subtask", isEdit: true },
  "subtask.done": { label: "a subtask is done", subject: "subtask" },
  "subtask.date": { label: "a subtask's date is near or past", subject: "subtask", needs: "offset" },
  "post.approved": { label: "a post is approved", subject: "post" },
  "post.sent_back": { label: "a post is sent back", subject: "post" },
  "post.due": { label: "a post is due", subject: "post" },
  "post.published": { label: "a post is published", subject: "post" },
  "post.date": { label: "a post's date is near or past", subject: "post", needs: "offset" },
  "invoice.overdue": { label: "an invoice becomes overdue", subject: "invoice" },
  "invoice.paid": { label: "an invoice is paid", subject: "invoice" },
  "invoice.date": { label: "an invoice's date is near or past", subject: "invoice", needs: "offset" },
  "subscription.date": { label: "a retainer's date is near or past", subject: "subscription", needs: "offset" },
  schedule: { label: "a schedule comes round", subject: null, needs: "schedule" },
  "client.schedule": { label: "a schedule comes round, for each active client", subject: "client", needs: "schedule" },
} as const satisfies Record<string, Trigger>;

export type TriggerName = keyof typeof catalogue;
export const triggers: Readonly<Record<TriggerName, Trigger>> = catalogue;
export const triggerNames = Object.keys(triggers) as [TriggerName, ...TriggerName[]];

export function entityOfTrigger(trigger: TriggerName): RuleEntity | null {
  const { subject } = triggers[trigger];
  return subject && ruleSubjects[subject].entity;
}

export const scheduleUnits = {
  day: "Every day",
  workday: "Every workday",
  week: "Every week",
  month: "Every month",
} as const;

/** In the workspace's time zone. */
export const usualRuleTime = "09:00";
