// What only the server can tell of a rule's actions: that what they name exists, and that what they set is allowed.
import { eq, isNull } from "drizzle-orm";
import { entityOfField, patches } from "../../db/model/automation/patches";
import { fieldAt } from "../../db/model/automation/rule-fields";
import type { RuleAction, RuleDefinition } from "../../db/model/automation/rules";
import { id as anId } from "../../db/model/fields";
import { users } from "../../db/schema/people";
import { webhooks } from "../../db/schema/process";
import { servicePackages } from "../../db/schema/services";
import { templates } from "../../db/schema/templates";
import type { Ctx } from "../lib/context";
import { invalid, Problem } from "../lib/problems";
import { validate } from "../lib/validation";

/** By id: "member", "webhook", "package" or a template's kind. */
export type Choices = ReadonlyMap<string, string>;

export async function readChoices(ctx: Ctx): Promise<Choices> {
  const { db, read } = ctx;
  const [members, hooks, packages, library] = await Promise.all([
    read(db.select({ id: users.id }).from(users).where(eq(users.status, "active"))),
    read(db.select({ id: webhooks.id }).from(webhooks)),
    read(db.select({ id: servicePackages.id }).from(servicePackages).where(isNull(servicePackages.deleted_at))),
    read(db.select({ id: templates.id, kind: templates.kind }).from(templates).where(isNull(templates.deleted_at))),
  ]);
  const named = (rows: { id: string }[], kind: string): [string, string][] => rows.map(({ id }) => [id, kind]);
  return new Map([
    ...named(members, "member"),
    ...named(hooks, "webhook"),
    ...named(packages, "package"),
    ...library.flatMap((template) => named([template], template.kind)),
  ]);
}

const templateKindsOf: Partial<Record<RuleAction["type"], string[]>> = {
  create_project: ["project"],
  create_tasks: ["task", "checklist", "project"],
  create_subtasks: ["task", "checklist"],
  apply_checklist: ["checklist"],
};

function referenceFault(action: RuleAction, field: string, id: string, choices: Choices): string | false {
  const kind = choices.get(id) ?? "";
  const suitable = templateKindsOf[action.type] ?? [];
  if (field === "template_id") return !suitable.includes(kind) && `Choose a ${suitable[0]} template.`;
  if (field === "package_id") return kind !== "package" && "This service package does not exist, or was deleted.";
  if (field === "webhook_id") return kind !== "webhook" && "This webhook does not exist, or was deleted.";
  const isMember =
    ["member_id", "member_ids", "owner"].includes(field) || ("field" in action && action.field.endsWith("owner_id"));
  return isMember && kind !== "member" && "Choose an active member.";
}

function valueFault({ trigger }: RuleDefinition, action: RuleAction): string | undefined {
  const field = action.type === "set_field" && fieldAt(trigger, action.field);
  if (!field || field.kind === "day" || (field.kind === "text" && action.value === null)) return undefined;
  try {
    validate<object>(patches[entityOfField(trigger, field)], {
      [field.key]: field.kind === "labels" ? [action.value] : action.value,
    });
    return undefined;
  } catch (error) {
    if (error instanceof Problem) return Object.values(error.extras.fields ?? {})[0];
    throw error;
  }
}

export function checkActions(rule: RuleDefinition, choices: Choices): void {
  const faults = rule.actions.flatMap((action, index) => {
    const references = Object.entries(action).flatMap(([field, value]) =>
      [value]
        .flat()
        .filter((id) => anId.safeParse(id).success)
        .map((id) => [field, referenceFault(action, field, String(id), choices)]),
    );
    return [...references, ["value", valueFault(rule, action)]]
      .filter(([, fault]) => fault)
      .map(([field, fault]) => [`actions.${index}.${field}`, fault]);
  });
  if (faults.length) throw invalid(Object.fromEntries(faults));
}
