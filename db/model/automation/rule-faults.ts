// Whether the parts of a rule fit each other. No Zod here: the builder can ask before it saves.
import { actionKinds, actionsFor, recipientsFor } from "./actions";
import { operatorsFor, valueKindOf } from "./operators";
import { dateFieldsFor, fieldAt, type RuleField } from "./rule-fields";
import type { RuleAction, RuleCondition, RuleDefinition } from "./rules";
import { type TriggerName, triggers } from "./triggers";
import { ruleLimits } from "./vocabulary";

/** By field, such as `actions.0.name`. */
type Faults = Record<string, string>;

function isOption({ options }: RuleField, value: unknown): boolean {
  return typeof value === "string" && (options ? Object.hasOwn(options, value) : /^[\da-f-]{36}$/.test(value));
}

function isDayCount(value: unknown): boolean {
  return typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= ruleLimits.days;
}

const dayCountFault = `Give a whole number of days, from 0 to ${ruleLimits.days}.`;

function conditionFaults(trigger: TriggerName, { field: path, operator, value }: RuleCondition): Faults {
  const field = fieldAt(trigger, path);
  if (!field) return { field: "Choose a field that this trigger has." };
  if (!operatorsFor(trigger, field).includes(operator))
    return { operator: "Choose a comparison that suits the field." };
  const isList = Array.isArray(value) && value.length > 0 && value.every((entry) => isOption(field, entry));
  const fault = {
    none: value !== null && "This comparison takes no value.",
    text: !(typeof value === "string" && value) && "Enter a text.",
    number: typeof value !== "number" && "Enter a number.",
    days: !isDayCount(value) && dayCountFault,
    list: !isList && "Choose one or more from the list.",
  }[valueKindOf(field, operator)];
  return fault ? { value: fault } : {};
}

function settingFault(field: RuleField, value: string | number | null): string | false {
  if (field.kind === "labels") return !(typeof value === "string" && value.trim()) && "Enter the tag to add.";
  if (value === null) return false;
  if (field.kind === "day") return !isDayCount(value) && dayCountFault;
  if (field.kind === "number") return typeof value !== "number" && "Enter a number.";
  if (field.kind === "text") return typeof value !== "string" && "Enter a text.";
  return !isOption(field, value) && "Choose one from the list.";
}

function actionFaults(trigger: TriggerName, action: RuleAction, earlier: RuleAction[]): Faults {
  if (!actionsFor(trigger).includes(action.type))
    return { type: `A rule cannot ${actionKinds[action.type].label} when ${triggers[trigger].label}.` };
  switch (action.type) {
    case "create_package_tasks": {
      const makesProject = earlier.some(({ type }) => type === "create_project");
      if (!makesProject && trigger !== "client.onboarded" && triggers[trigger].subject !== "project")
        return { type: "These tasks need a project. Create one in an earlier action." };
      return makesProject && !action.package_id ? { package_id: "Choose a package." } : {};
    }
    case "create_project":
    case "create_tasks":
    case "create_subtasks":
      if ("owner" in action && action.owner === "least_loaded" && !action.team && !action.template_id)
        return { team: "Choose the team whose least loaded member gets it." };
      return action.template_id || action.name.trim() ? {} : { name: "Enter a name, or choose a template." };
    case "set_field": {
      const field = fieldAt(trigger, action.field);
      if (!field?.isSettable) return { field: "Choose a field that a rule can set." };
      const fault = settingFault(field, action.value);
      return fault ? { value: fault } : {};
    }
    case "assign":
      return !action.member_id === !action.team ? { member_id: "Choose either a person or a team." } : {};
    case "notify":
    case "send_mail": {
      const suitable = recipientsFor(trigger, action.type);
      if (action.to.some((recipient) => !suitable.includes(recipient))) return { to: "Choose from the list." };
      const count = action.to.length + action.member_ids.length + ("addresses" in action ? action.addresses.length : 0);
      return count ? {} : { to: "Choose who gets it." };
    }
    default:
      return {};
  }
}

function below(path: string, faults: Faults): [string, string][] {
  return Object.entries(faults).map(([field, fault]) => [`${path}.${field}`, fault]);
}

export function faultsOfRule({ trigger, offset, schedule, conditions, actions }: Omit<RuleDefinition, "name">): Faults {
  const { needs } = triggers[trigger];
  const faults: Faults = {};
  if (needs === "schedule" && !schedule) faults.schedule = "Choose a schedule.";
  if (needs === "offset" && !dateFieldsFor(trigger).some(({ path }) => path === offset?.field))
    faults["offset.field"] = "Choose a date to count from.";
  return {
    ...faults,
    ...Object.fromEntries([
      ...conditions.flatMap((condition, index) => below(`conditions.${index}`, conditionFaults(trigger, condition))),
      ...actions.flatMap((action, index) =>
        below(`actions.${index}`, actionFaults(trigger, action, actions.slice(0, index))),
      ),
    ]),
  };
}
