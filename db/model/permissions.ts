import { clientIdOf, type EntityName, entities, fieldOf } from "./entities";
import type { Role } from "./vocabulary";

export interface Actor {
  /** Null for Automation. */
  id: string | null;
  role: Role;
  /** The only clients that a `user` may see. Null means all of them. */
  client_ids: readonly string[] | null;
}

export const automation: Actor = { id: null, role: "manager", client_ids: null };

/** A freelancer is a `user` who is limited to chosen clients. */
const levels = ["freelancer", "user", "manager", "admin"] as const;
export type Level = (typeof levels)[number];

/** Each permission, with the lowest level that has it. What is not listed, nobody may do. */
export const permissions = {
  "client.read": "freelancer",
  "client.create": "user",
  "client.update": "freelancer",
  "client.delete": "user",
  "client.onboard": "manager",

  "project.read": "freelancer",
  "project.create": "freelancer",
  "project.update": "freelancer",
  "project.delete": "freelancer",

  "task.read": "freelancer",
  "task.create": "freelancer",
  "task.update": "freelancer",
  "task.delete": "freelancer",

  "content_plan.read": "freelancer",
  "content_plan.create": "freelancer",
  "content_plan.update": "freelancer",
  "content_plan.delete": "freelancer",

  "post.read": "freelancer",
  "post.create": "freelancer",
  "post.update": "freelancer",
  "post.delete": "freelancer",
  "channel_limits.manage": "manager",

  "plan_template.read": "freelancer",
  "plan_template.create": "manager",
  "plan_template.update": "manager",
  "plan_template.delete": "manager",

  "template.read": "freelancer",
  "template.create": "manager",
  "template.update": "manager",
  "template.delete": "manager",

  "report.read": "freelancer",
  "report.create": "freelancer",
  "report.update": "freelancer",
  "report.delete": "freelancer",

  "report_template.read": "freelancer",
  "report_template.create": "manager",
  "report_template.update": "manager",
  "report_template.delete": "manager",

  "company.read": "user",
  "company.create": "user",
  "company.update": "user",
  "company.delete": "user",

  "contact.read": "user",
  "contact.create": "user",
  "contact.update": "user",
  "contact.delete": "user",

  "deal.read": "user",
  "deal.create": "user",
  "deal.update": "user",
  "deal.delete": "user",

  "activity.read": "user",
  "activity.create": "user",
  "activity.update": "user",
  "activity.delete": "user",

  "invoice.read": "manager",
  "invoice.create": "manager",
  "invoice.update": "manager",
  "invoice.delete": "manager",

  "payment.read": "manager",
  "payment.create": "manager",
  "payment.delete": "manager",

  "subscription.read": "manager",
  "subscription.create": "manager",
  "subscription.update": "manager",
  "subscription.delete": "manager",

  "time_entry.read": "freelancer",
  "time_entry.create": "freelancer",
  "time_entry.update": "freelancer",
  "time_entry.delete": "freelancer",

  "service_package.read": "user",
  "service_package.create": "manager",
  "service_package.update": "manager",
  "service_package.delete": "manager",

  "automation_rule.read": "user",
  "automation_rule.create": "manager",
  "automation_rule.update": "manager",
  "automation_rule.delete": "manager",
  /** The addresses and secrets of webhooks. */
  "webhook.manage": "admin",

  "procedure.read": "freelancer",
  "procedure.update": "manager",

  "procedure_run.read": "freelancer",
  "procedure_run.create": "freelancer",
  "procedure_run.update": "freelancer",
  "procedure_run.delete": "freelancer",

  "custom_report.read": "freelancer",
  "custom_report.create": "freelancer",
  "custom_report.update": "freelancer",
  "custom_report.delete": "freelancer",

  "member.read": "freelancer",
  "member.create": "admin",
  "member.update": "admin",

  "workspace.read": "freelancer",
  "workspace.update": "admin",
  "workspace.export": "admin",

  /** Sign-in, mail and other settings that only the server reads. */
  "settings.manage": "admin",
  "audit.read": "admin",

  /** Sharing a saved view or a custom report, and seeing shared ones: their names and filters can tell of any client. */
  "saved_view.share": "user",

  "import.run": "manager",
  "billing_settings.manage": "manager",
  /** Without it, one reads and writes only one's own time. */
  "others_time.manage": "manager",
  "billing_rate.manage": "manager",
  /** Cost rates, and margin. */
  "cost.manage": "admin",

  "ai.use": "freelancer",
  "ai_settings.manage": "admin",
  "usage.read": "manager",

  "price.read": "user",
  /** Without it, `delete` reaches only what one made oneself. */
  "others.delete": "manager",
} as const satisfies Record<string, Level>;

export type Permission = keyof typeof permissions;
export type Action = "read" | "create" | "update" | "delete";

/** Fields that are absent from answers, filters, sorts, history and exports without the permission. */
const restrictedFields: Partial<Record<EntityName, Record<string, Permission>>> = {
  client: {
    company_id: "company.read",
    company_name: "company.read",
    contact_id: "contact.read",
    contact_name: "contact.read",
    payer_id: "invoice.read",
    payer_name: "invoice.read",
    legal_name: "invoice.read",
    billing_address: "invoice.read",
    currency: "invoice.read",
    taxes: "invoice.read",
    tax_id: "invoice.read",
    payment_terms_days: "invoice.read",
    order_number: "invoice.read",
    billing_emails: "invoice.read",
  },
  time_entry: {
    billing_rate: "billing_rate.manage",
    currency: "billing_rate.manage",
    has_rate: "billing_rate.manage",
    cost_rate: "cost.manage",
    cost_currency: "cost.manage",
    invoice_id: "invoice.read",
    invoice_name: "invoice.read",
  },
  project: { budget: "price.read", currency: "price.read" },
  content_plan: { budget: "price.read", currency: "price.read" },
  member: { client_ids: "member.update" },
};

/** Keeps rows of an entity from people who may read its kind. */
export interface RowRule {
  /** Whoever has it sees every row. Without one, nobody does. */
  permission?: Permission;
  /** It keeps the rows that hold all these values. Without them, it keeps every row. */
  holding?: Readonly<Record<string, string | null>>;
  /** Whoever lacks it is kept from every row, whatever it holds. */
  othersNeed?: Permission;
  /** Names the member whose row it is, and who sees it all the same. */
  memberField?: string;
}

export const rowRules: Readonly<Partial<Record<EntityName, RowRule>>> = {
  time_entry: { permission: "others_time.manage", memberField: "member_id" },
  custom_report: { holding: { sharing: "private" }, othersNeed: "saved_view.share", memberField: "user_id" },
  // A sign-up that was turned down, or a withdrawn invitation, is no colleague.
  member: { permission: "member.update", holding: { status: "deactivated", joined_at: null } },
};

/** The clients that the actor is limited to, or null for all. Only a `user` can be limited. */
export function clientScopeOf(actor: Actor): readonly string[] | null {
  return actor.role === "user" ? actor.client_ids : null;
}

export function may(actor: Actor, permission: Permission): boolean {
  const level: Level = clientScopeOf(actor) ? "freelancer" : actor.role;
  return levels.indexOf(level) >= levels.indexOf(permissions[permission]);
}

export function permissionFor(action: Action, entity: EntityName): Permission | undefined {
  const name = `${entity}.${action}`;
  return name in permissions ? (name as Permission) : undefined;
}

export function can(actor: Actor, action: Action, entity: EntityName, record?: { user_id: string | null }): boolean {
  const permission = permissionFor(action, entity);
  if (!permission || !may(actor, permission)) return false;
  // A row that is kept for its member is theirs, whoever made it.
  const { memberField, holding } = rowRules[entity] ?? {};
  if (action !== "delete" || !record || (memberField && !holding)) return true;
  return record.user_id === actor.id || may(actor, "others.delete");
}

export function isInScope(actor: Actor, entity: EntityName, clientId: string | null): boolean {
  const scope = clientScopeOf(actor);
  return !scope || !entities[entity].clientField || (clientId !== null && scope.includes(clientId));
}

export function rowRuleAgainst(actor: Actor, entity: EntityName): RowRule | undefined {
  const rule = rowRules[entity];
  if (!rule || (rule.permission && may(actor, rule.permission))) return undefined;
  return rule.othersNeed && !may(actor, rule.othersNeed) ? { ...rule, holding: undefined } : rule;
}

/** The fields that decide who sees a record. */
export function sightFields(entity: EntityName): string[] {
  const { holding = {}, memberField } = rowRules[entity] ?? {};
  return [entities[entity].clientField, memberField, ...Object.keys(holding)].filter((field) => field !== undefined);
}

/** As much of a record as `canSee` needs. */
export type Sight = Readonly<Record<string, unknown>>;

export function sightOf(entity: EntityName, record: object): Sight {
  return Object.fromEntries(sightFields(entity).map((field) => [field, fieldOf(record, field)]));
}

/** Whether the actor may read this very record: its kind, its client and its row. */
export function canSee(actor: Actor, entity: EntityName, record: object): boolean {
  if (!can(actor, "read", entity) || !isInScope(actor, entity, clientIdOf(entity, record))) return false;
  const rule = rowRuleAgainst(actor, entity);
  if (!rule || Object.entries(rule.holding ?? {}).some(([field, value]) => fieldOf(record, field) !== value))
    return true;
  return rule.memberField !== undefined && fieldOf(record, rule.memberField) === actor.id;
}

export function hiddenFields(actor: Actor, entity: EntityName): string[] {
  return Object.entries(restrictedFields[entity] ?? {})
    .filter(([, permission]) => !may(actor, permission))
    .map(([field]) => field);
}
