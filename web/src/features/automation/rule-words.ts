// A rule in words. It also words a draft whose parts are missing, or do not fit its trigger.
import { type ActionOf, recipients, taskOwners } from "../../../../db/model/automation/actions";
import { operators } from "../../../../db/model/automation/operators";
import { fieldAt, type RuleField } from "../../../../db/model/automation/rule-fields";
import type { RuleAction, RuleCondition, RuleDefinition, RuleSchedule } from "../../../../db/model/automation/rules";
import { ruleSubjects, type TriggerName, triggers } from "../../../../db/model/automation/triggers";
import { type EntityName, entities } from "../../../../db/model/entities";
import { procedureKinds } from "../../../../db/model/procedure-kinds";
import { capitalized } from "../../../../db/model/words";
import { counted } from "../../ui/format";

/** Plain words, a value that the rule's author chose, or records whose names are to be looked up. */
export type Piece = string | { value: string } | { entity: EntityName | "webhook"; ids: readonly string[] };

export const weekdays: Record<string, string> = {
  0: "Sunday",
  1: "Monday",
  2: "Tuesday",
  3: "Wednesday",
  4: "Thursday",
  5: "Friday",
  6: "Saturday",
};

const missing = "…";
const value = (text: string | number | null): Piece => ({
  value: text === null || text === "" || Number.isNaN(text) ? missing : String(text),
});
const named = (entity: EntityName | "webhook", id: string | null): Piece => (id ? { entity, ids: [id] } : value(null));
const quoted = (text: string): Piece => value(text && `“${text}”`);
const lowered = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);
const dayCount = (days: unknown): string => (Number.isFinite(days) ? counted(Number(days), "day") : `${missing} days`);
const inDays = (days: number): Piece => value(days === 0 ? "that day" : `${dayCount(days)} later`);

function joined(parts: Piece[][], word: string, last = word): Piece[] {
  return parts.flatMap((part, index) => (index ? [index === parts.length - 1 ? last : word, ...part] : part));
}

/** "status", or "client's status". */
export function fieldName({ scope, group, label }: RuleField): string {
  return lowered(scope === "record" || scope === "service" ? label : `${group}'s ${lowered(label)}`);
}

export function fieldNameAt(trigger: TriggerName, path: string): string {
  const field = fieldAt(trigger, path);
  return field ? fieldName(field) : path.replace(/_id$/, "").replace(".", "'s ").replaceAll("_", " ") || missing;
}

function fieldValues(field: RuleField | undefined, values: readonly string[]): Piece[] {
  if (!values.length) return [value(null)];
  const word = (entry: string): Piece => (field?.to ? named(field.to, entry) : value(field?.options?.[entry] ?? entry));
  return joined(
    values.map((entry) => [word(entry)]),
    ", ",
    " or ",
  );
}

function scheduleWords({ every, weekday, day, time }: RuleSchedule): string {
  const days = {
    day: "every day",
    workday: "every workday",
    week: `every ${weekdays[weekday]}`,
    month: `on day ${day || missing} of every month`,
  };
  return `${days[every]} at ${time}`;
}

export function triggerWords({ trigger, offset, schedule }: RuleDefinition): Piece[] {
  const { label, subject, needs } = triggers[trigger];
  if (needs === "schedule" && schedule) {
    const words = scheduleWords(schedule);
    return [value(capitalized(words)), subject ? ", for each active client" : ""];
  }
  if (needs !== "offset" || !offset || !subject) return ["When ", value(label)];
  const record = ruleSubjects[subject].label.toLowerCase();
  const distance =
    offset.days === 0 ? "On" : `${dayCount(Math.abs(offset.days))} ${offset.days < 0 ? "before" : "after"}`;
  return [
    value(`${distance} ${/^[aeiou]/.test(record) ? "an" : "a"} ${record}'s ${fieldNameAt(trigger, offset.field)}`),
    ` at ${offset.time}`,
  ];
}

export function conditionWords(trigger: TriggerName, { field: path, operator, value: given }: RuleCondition): Piece[] {
  const start = [value(fieldNameAt(trigger, path)), " "];
  const [before = "", after] = operators[operator].split("… days");
  if (after !== undefined) return [...start, before, value(dayCount(given)), after];
  if (Array.isArray(given)) return [...start, `${before} `, ...fieldValues(fieldAt(trigger, path), given)];
  return given === null ? [...start, before] : [...start, `${before} `, value(given)];
}

function newTaskWords(action: ActionOf<"create_tasks" | "create_subtasks">): Piece[] {
  const { template_id, name, quantity, owner, team, days } = action;
  const noun = action.type === "create_tasks" ? "task" : "subtask";
  const many = quantity > 1;
  const role = owner && Object.hasOwn(taskOwners, owner) && taskOwners[owner as keyof typeof taskOwners];
  const taker = role ? value(team ? lowered(role).replace("the team", team) : lowered(role)) : named("member", owner);
  return [
    ...(template_id
      ? [`create ${many ? `${quantity} sets of ` : ""}${noun}s from `, named("template", template_id)]
      : [`create ${many ? counted(quantity, noun) : `the ${noun}`} `, quoted(name)]),
    ...(owner ? [" for ", taker] : []),
    ...(days ? [template_id ? ", starting " : ", due ", inDays(days)] : []),
  ];
}

function settingWords(trigger: TriggerName, { field: path, value: given }: ActionOf<"set_field">): Piece[] {
  const [field, name] = [fieldAt(trigger, path), value(fieldNameAt(trigger, path))];
  if (field?.kind === "labels") return ["add ", quoted(String(given ?? "")), " to ", name];
  if (given === null) return [path ? "empty " : "set ", name];
  if (field?.kind === "day") return ["set ", name, " to ", inDays(Number(given))];
  return [
    "set ",
    name,
    " to ",
    ...(field?.kind === "text" ? [quoted(String(given))] : fieldValues(field, [String(given)])),
  ];
}

function audienceWords(action: ActionOf<"notify" | "send_mail">): Piece[] {
  const people = [
    ...action.to.map((recipient) => value(lowered(recipients[recipient]))),
    ...action.member_ids.map((id) => named("member", id)),
    ...("addresses" in action ? action.addresses.filter(Boolean).map(value) : []),
  ];
  return people.length
    ? joined(
        people.map((person) => [person]),
        ", ",
        " and ",
      )
    : [value(null)];
}

function actionWords(trigger: TriggerName, action: RuleAction): Piece[] {
  switch (action.type) {
    case "create_package_tasks":
      return [
        "create the tasks of ",
        action.package_id ? named("service_package", action.package_id) : value("its package"),
      ];
    case "create_project":
      return action.template_id
        ? ["create a project from ", named("template", action.template_id)]
        : ["create the project ", quoted(action.name)];
    case "create_tasks":
    case "create_subtasks":
      return newTaskWords(action);
    case "set_field":
      return settingWords(trigger, action);
    case "assign":
      return [
        "assign it to ",
        action.team ? value(`the least loaded of ${action.team}`) : named("member", action.member_id),
      ];
    case "apply_checklist":
      return ["apply the checklist ", named("template", action.template_id)];
    case "start_procedure":
      return ["start the procedure ", value(procedureKinds[action.kind])];
    case "notify":
      return ["notify ", ...audienceWords(action)];
    case "send_mail":
      return ["mail ", quoted(action.subject), " to ", ...audienceWords(action)];
    case "call_webhook":
      return ["call the webhook ", named("webhook", action.webhook_id)];
  }
}

export function allConditionWords({ trigger, conditions }: RuleDefinition): Piece[] {
  return joined(
    conditions.map((condition) => conditionWords(trigger, condition)),
    " and ",
  );
}

export function allActionWords({ trigger, actions }: RuleDefinition): Piece[] {
  const each = actions.map((action) => actionWords(trigger, action));
  return each.length > 2 ? joined(each, "; ", "; and ") : joined(each, ", and ");
}

export function ruleWords(rule: RuleDefinition): Piece[] {
  const conditions = rule.conditions.length ? [", if ", ...allConditionWords(rule)] : [];
  return [
    ...triggerWords(rule),
    ...conditions,
    ", then ",
    ...allActionWords(rule),
    rule.actions.length ? "." : missing,
  ];
}

/** For where no names can be looked up. */
export function plainWords(pieces: readonly Piece[]): string {
  const word = (piece: Piece): string => {
    if (typeof piece === "string") return piece;
    return "value" in piece
      ? piece.value
      : `a chosen ${piece.entity === "webhook" ? "address" : entities[piece.entity].label}`;
  };
  return pieces.map(word).join("");
}
