// Which triggers a record's change sets off.
import { fieldOf } from "../entities";
import { openTaskStatuses } from "../vocabulary";
import { fieldsFor } from "./rule-fields";
import { type TriggerName, triggers } from "./triggers";

export interface Change {
  entity: string;
  before: object | null;
  after: object;
  fields: readonly string[];
}

/** What a run knows beyond its record. */
export interface RunFacts {
  /** The fields that the event changed. */
  changed?: string[];
  /** What it set them to, so that a later edit does not decide whether the conditions held. */
  values?: Record<string, unknown>;
  /** Of an onboarding. */
  onboarded_project_id?: string;
  assign_by_load?: boolean;
  /** What an earlier action has made. */
  made_project_id?: string;
}

/** By subject and the status that was entered. */
const byStatus: Record<string, TriggerName> = {
  "client churned": "client.churned",
  "deal won": "deal.won",
  "deal lost": "deal.lost",
  "project completed": "project.done",
  "task done": "task.done",
  "subtask done": "subtask.done",
  "post approved": "post.approved",
  "post changes_requested": "post.sent_back",
  "post published": "post.published",
};

const keptValueLength = 500;

function isTrigger(name: string): name is TriggerName {
  return Object.hasOwn(triggers, name);
}

export function happeningsOf({ entity, before, after, fields }: Change): { trigger: TriggerName; facts: RunFacts }[] {
  if (fieldOf(after, "deleted_at")) return [];
  const subject = entity === "task" && fieldOf(after, "parent_id") ? "subtask" : entity;
  if (!before) return [`${subject}.created`].filter(isTrigger).map((trigger) => ({ trigger, facts: {} }));

  // Taking a publication back is no new approval.
  const entered = fields.includes("status") && fieldOf(before, "status") !== "published";
  const [first, ...others] = [
    `${subject}.changed`,
    entered ? (byStatus[`${subject} ${fieldOf(after, "status")}`] ?? "") : "",
    fields.includes("phase") ? `${subject}.moved` : "",
  ].filter(isTrigger);
  if (!first) return [];
  const changed = fields.filter((field) => fieldsFor(first).some(({ path }) => path === field));
  if (!changed.length) return [];
  const values = changed
    .map((field) => [field, fieldOf(after, field)])
    .filter(([, value]) => String(value).length <= keptValueLength);
  return [first, ...others].map((trigger) => ({ trigger, facts: { changed, values: Object.fromEntries(values) } }));
}

function isOpenSubtask(task: object): boolean {
  const isOpen = openTaskStatuses.some((status) => status === fieldOf(task, "status"));
  return isOpen && Boolean(fieldOf(task, "parent_id")) && !fieldOf(task, "deleted_at");
}

/** The task that this change leaves with one open subtask fewer. */
export function relievedParentOf({ entity, before, after }: Change): string | undefined {
  const isRelieved = entity === "task" && before && isOpenSubtask(before) && !isOpenSubtask(after);
  return isRelieved ? String(fieldOf(before, "parent_id")) : undefined;
}

/** How much the change takes off the balance of which invoice. */
export function settlementOf({ entity, before, after, fields }: Change): [string, number] | undefined {
  if (entity === "payment" && (!before || fields.includes("deleted_at")))
    return [
      String(fieldOf(after, "invoice_id")),
      Number(fieldOf(after, "amount")) * (fieldOf(after, "deleted_at") ? -1 : 1),
    ];
  const credited = entity === "invoice" && fields.includes("status") && fieldOf(after, "credited_invoice_id");
  const isIssued = before && fieldOf(before, "status") === "draft";
  return credited && isIssued ? [String(credited), Number(fieldOf(after, "total"))] : undefined;
}
