// How a condition compares a field. No Zod here.
import type { FieldKind } from "./record-fields";
import type { RuleField } from "./rule-fields";
import { type TriggerName, triggers } from "./triggers";

export const operators = {
  is: "is",
  is_not: "is not",
  contains: "contains",
  lacks: "does not contain",
  at_least: "is at least",
  at_most: "is at most",
  is_today: "is today",
  is_past: "has passed",
  within_days: "is in the next … days",
  days_ago: "is at least … days ago",
  is_true: "is true",
  is_false: "is false",
  is_set: "is set",
  is_empty: "is empty",
  changed: "has changed",
} as const;
export type Operator = keyof typeof operators;

const byKind: Record<FieldKind, Operator[]> = {
  text: ["is", "is_not", "contains", "lacks", "is_set", "is_empty"],
  number: ["at_least", "at_most", "is", "is_not", "is_set", "is_empty"],
  money: ["at_least", "at_most", "is", "is_not", "is_set", "is_empty"],
  day: ["within_days", "is_today", "is_past", "days_ago", "is_set", "is_empty"],
  choice: ["is", "is_not", "is_set", "is_empty"],
  link: ["is", "is_not", "is_set", "is_empty"],
  labels: ["contains", "lacks", "is_set", "is_empty"],
  flag: ["is_true", "is_false"],
};

export function operatorsFor(trigger: TriggerName, { kind, scope }: RuleField): Operator[] {
  return triggers[trigger].isEdit && scope === "record" ? [...byKind[kind], "changed"] : byKind[kind];
}

/** A `list` holds a choice's values or a link's ids, and means any of them. `none` is null. */
export type ValueKind = "none" | "text" | "number" | "days" | "list";

export function valueKindOf({ kind }: Pick<RuleField, "kind">, operator: Operator): ValueKind {
  if (operator === "within_days" || operator === "days_ago") return "days";
  if (!["is", "is_not", "contains", "lacks", "at_least", "at_most"].includes(operator)) return "none";
  if (kind === "choice" || kind === "link") return "list";
  return kind === "number" || kind === "money" ? "number" : "text";
}
