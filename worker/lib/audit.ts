// Events that change no record. Their entity is in no table of permissions, so only the audit log shows them.
import type { FieldChanges } from "../../db/model/history";
import type { AuditEvent } from "../../db/model/settings";
import { events } from "../../db/schema/everywhere";
import type { Effects } from "./changes";
import type { Ctx } from "./context";
import { insertRows } from "./rows";

function audit(ctx: Ctx, event: Pick<AuditEvent, "entity" | "record_id" | "name" | "action" | "changes">): Effects {
  return { statements: insertRows(ctx, events, [{ ...event, actor_id: ctx.actor.id, created_at: ctx.now }]) };
}

/** Something happened to the way a person signs in. The details must hold no secret. */
export function accountEvent(
  ctx: Ctx,
  { id, name }: { id: string; name: string },
  action: string,
  details: Record<string, string> = {},
): Effects {
  const facts = Object.entries({ ...details, ip_address: ctx.visitor?.ip_address }).filter(([, value]) => value);
  const changes = Object.fromEntries(facts.map(([fact, to]) => [fact, { from: null, to }]));
  return audit(ctx, { entity: "account", record_id: id, name, action, changes });
}

export function settingsEvent(ctx: Ctx, name: string, action: string, changes: FieldChanges = {}): Effects {
  return audit(ctx, { entity: "settings", record_id: ctx.workspace.id, name, action, changes });
}

/** The fields that were sent, as they are shown before and after. Give it only what an admin may read back. */
export function shownChanges(
  sent: object,
  before: Record<string, unknown>,
  after: Record<string, unknown>,
): FieldChanges {
  return Object.fromEntries(
    Object.keys(sent).map((field) => [field, { from: before[field] ?? null, to: after[field] ?? null }]),
  );
}
