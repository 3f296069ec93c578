// What a rule can do. No Zod here.
import type { RuleAction } from "./rules";
import { type RuleSubject, type TriggerName, triggers } from "./triggers";

export type ActionType = RuleAction["type"];
export type ActionOf<Type extends ActionType> = Extract<RuleAction, { type: Type }>;

interface ActionKind<Type extends ActionType> {
  /** Follows "then". */
  label: string;
  /** The records that it can act on. Without them, it suits every trigger. */
  subjects?: readonly RuleSubject[];
  /** What the builder starts from. An empty id is yet to be chosen. */
  blank: ActionOf<Type>;
}

const newTasks = { template_id: null, name: "", quantity: 1, days: 0, team: null, priority: null, owner: null };
const nobody = { to: [], member_ids: [] };
const owned: RuleSubject[] = ["client", "deal", "project", "task", "subtask", "post"];

export const actionKinds: { readonly [Type in ActionType]: ActionKind<Type> } = {
  create_package_tasks: {
    label: "create a package's tasks",
    blank: { type: "create_package_tasks", package_id: null },
  },
  create_project: {
    label: "create a project",
    blank: { type: "create_project", template_id: null, name: "", days: 0 },
  },
  create_tasks: { label: "create tasks", blank: { type: "create_tasks", ...newTasks } },
  create_subtasks: { label: "create subtasks", subjects: ["task"], blank: { type: "create_subtasks", ...newTasks } },
  set_field: {
    label: "set a field",
    subjects: [...owned, "invoice", "subscription"],
    blank: { type: "set_field", field: "", value: null },
  },
  assign: { label: "assign it", subjects: owned, blank: { type: "assign", member_id: null, team: null } },
  apply_checklist: {
    label: "apply a checklist",
    subjects: ["task", "subtask"],
    blank: { type: "apply_checklist", template_id: "" },
  },
  start_procedure: {
    label: "start a procedure",
    subjects: [...owned, "invoice", "subscription"],
    blank: { type: "start_procedure", kind: "onboarding" },
  },
  notify: { label: "notify", blank: { type: "notify", ...nobody, message: "" } },
  send_mail: { label: "send mail", blank: { type: "send_mail", ...nobody, addresses: [], subject: "", body: "" } },
  call_webhook: { label: "call a webhook", blank: { type: "call_webhook", webhook_id: "" } },
};

export function actionsFor(trigger: TriggerName): ActionType[] {
  const { subject } = triggers[trigger];
  return (Object.keys(actionKinds) as ActionType[]).filter((type) => {
    const { subjects } = actionKinds[type];
    return !subjects || (subject !== null && subjects.includes(subject));
  });
}

export const recipients = {
  owner: "Its owner",
  creator: "Who created it",
  project_owner: "The project's owner",
  client_owner: "The client's owner",
  managers: "All managers",
  client: "The client",
} as const;
export type Recipient = keyof typeof recipients;

/** Only mail reaches the client. */
export function recipientsFor(trigger: TriggerName, type: "notify" | "send_mail"): Recipient[] {
  const { subject } = triggers[trigger];
  if (!subject) return ["managers"];
  const suits: Record<Recipient, boolean> = {
    owner: owned.includes(subject),
    creator: true,
    project_owner: subject === "task" || subject === "subtask",
    client_owner: subject !== "client",
    managers: true,
    client: type === "send_mail",
  };
  return (Object.keys(suits) as Recipient[]).filter((recipient) => suits[recipient]);
}

/** Who gets a new task, besides a member who is named by id. `least_loaded` is of the task's team. */
export const taskOwners = {
  owner: "Its owner",
  client_owner: "The client's owner",
  least_loaded: "The least loaded of the team",
} as const;

/** Written as `{name}` in a new record's name, a set text, a notification or a mail. */
export const placeholders = {
  name: "The record's name",
  client: "Its client",
  project: "Its project",
  owner: "Its owner",
  status: "Its status",
  date: "Its due, end or publish date",
  amount: "A deal's value, an invoice's total or a retainer's price",
  link: "Its address in Revel",
  today: "Today's date",
  month: "This month",
} as const;
export type Placeholder = keyof typeof placeholders;
