// Whether a condition holds for a record.
import { type Day, dayAt, daysBetween } from "../days";
import { fieldOf } from "../entities";
import { toDecimal } from "../money";
import type { Operator } from "./operators";
import { type FieldScope, fieldAt, type RuleField } from "./rule-fields";
import type { RuleCondition } from "./rules";
import type { TriggerName } from "./triggers";

export interface Circumstances {
  trigger: TriggerName;
  /** A record may have no client, and several services. */
  records: Record<FieldScope, readonly object[]>;
  changed: readonly string[];
  today: Day;
  timeZone: string;
}

function comparable({ key, kind }: RuleField, record: object, timeZone: string): unknown {
  const value = fieldOf(record, key);
  if (value === null || value === undefined || value === "") return [];
  if (kind === "money") return Number(toDecimal(Number(value), String(fieldOf(record, "currency"))));
  return kind === "day" && key.endsWith("_at") ? dayAt(new Date(String(value)), timeZone) : value;
}

/** None if the field is empty, and one for each tag. */
export function valuesOfField(field: RuleField, { records, timeZone }: Circumstances): unknown[] {
  return records[field.scope].flatMap((record) => comparable(field, record, timeZone));
}

function folded(value: unknown): string {
  return String(value).normalize("NFC").toLowerCase();
}

const opposites: Partial<Record<Operator, Operator>> = { is_not: "is", lacks: "contains", is_empty: "is_set" };

function fits({ kind }: RuleField, { operator, value: wanted }: RuleCondition, value: unknown, today: Day): boolean {
  const daysAhead = daysBetween(today, String(value));
  const isSame = [wanted].flat().some((one) => folded(one) === folded(value));
  const tests: Partial<Record<Operator, boolean>> = {
    is: isSame,
    contains: kind === "labels" ? isSame : folded(value).includes(folded(wanted)),
    at_least: Number(value) >= Number(wanted),
    at_most: Number(value) <= Number(wanted),
    is_today: daysAhead === 0,
    is_past: daysAhead < 0,
    within_days: daysAhead >= 0 && daysAhead <= Number(wanted),
    days_ago: -daysAhead >= Number(wanted),
    is_true: Boolean(value),
    is_false: !value,
    is_set: true,
  };
  return tests[operator] ?? false;
}

/** It holds if any of the field's values fits. A denial holds if none does. */
export function conditionHolds(condition: RuleCondition, circumstances: Circumstances): boolean {
  const field = fieldAt(circumstances.trigger, condition.field);
  if (!field) return false;
  if (condition.operator === "changed") return circumstances.changed.includes(field.key);
  const denied = opposites[condition.operator];
  if (denied) return !conditionHolds({ ...condition, operator: denied }, circumstances);
  return valuesOfField(field, circumstances).some((value) => fits(field, condition, value, circumstances.today));
}
