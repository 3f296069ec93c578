import { type EntityName, entities } from "./entities";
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

  "service_package.read": "user",
  "service_package.create": "manager",
  "service_package.update": "manager",
  "service_package.delete": "manager",

  "automation_rule.read": "user",
  "automation_rule.create": "manager",

  "member.read": "freelancer",
  "member.create": "admin",
  "member.update": "admin",

  "workspace.read": "freelancer",
  "workspace.update": "admin",

  /** Sign-in, mail and other settings that only the server reads. */
  "settings.manage": "admin",
  "audit.read": "admin",

  /** Sharing a saved view, and seeing shared ones: their names and filters can tell of any client. */
  "saved_view.share": "user",

  "price.read": "user",
  /** Without it, `delete` reaches only what one made oneself. */
  "others.delete": "manager",
} as const satisfies Record<string, Level>;

export type Permission = keyof typeof permissions;
export type Action = "read" | "create" | "update" | "delete";

/** Fields that are absent from answers, filters, sorts, history and exports without the permission. */
const restrictedFields: Partial<Record<EntityName, Record<string, Permission>>> = {
  project: { budget: "price.read", currency: "price.read" },
  member: { client_ids: "member.update" },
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
  return action !== "delete" || !record || record.user_id === actor.id || may(actor, "others.delete");
}

export function isInScope(actor: Actor, entity: EntityName, clientId: string | null): boolean {
  const scope = clientScopeOf(actor);
  return !scope || !entities[entity].clientField || (clientId !== null && scope.includes(clientId));
}

export function hiddenFields(actor: Actor, entity: EntityName): string[] {
  return Object.entries(restrictedFields[entity] ?? {})
    .filter(([, permission]) => !may(actor, permission))
    .map(([field]) => field);
}
