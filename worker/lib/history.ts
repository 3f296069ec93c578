import { and, eq, getTableColumns, type SQL, sql } from "drizzle-orm";
import { type EntityName, entities, nameFieldOf } from "../../db/model/entities";
import type { Page } from "../../db/model/fields";
import type { FieldChanges, HistoryEvent } from "../../db/model/history";
import { type Actor, clientScopeOf, hiddenFields, isInScope } from "../../db/model/permissions";
import { events } from "../../db/schema/everywhere";
import { users } from "../../db/schema/people";
import type { Ctx } from "./context";
import { computed, isAmong } from "./database";
import { load } from "./load";
import type { Resource } from "./resource";
import { newestFirst, Paging } from "./sequence";

export const HistoryQuery = Paging;

/** Of an event. Null for Automation. */
export const actorName = computed<string | null>(
  "actor_name",
  sql`coalesce((select person.name from ${users} as person where person.id = ${events.actor_id}), ${events.guest_name})`,
);

function visibleChanges(actor: Actor, entity: EntityName, changes: FieldChanges): FieldChanges {
  const hidden = hiddenFields(actor, entity);
  const formerClient = changes.client_id?.from;
  if (typeof formerClient === "string" && !isInScope(actor, entity, formerClient)) {
    const owners = Object.entries(entities[entity].links).filter(([, { owned }]) => owned);
    hidden.push(...owners.flatMap(([field]) => [field, nameFieldOf(field)]));
  }
  return Object.fromEntries(Object.entries(changes).filter(([field]) => !hidden.includes(field)));
}

/** The events that match, newest first. The caller sees to it that the actor may read their records. */
export async function readEvents(ctx: Ctx, which: SQL | undefined, query: Paging): Promise<Page<HistoryEvent>> {
  const page = newestFirst(events.sequence, query);
  const rows = await ctx.read(
    ctx.db
      .select({ ...getTableColumns(events), actor_name: actorName })
      .from(events)
      .where(and(which, page.where))
      .orderBy(page.order)
      .limit(page.limit),
  );
  return page.of(rows.map((event) => ({ ...event, changes: visibleChanges(ctx.actor, event.entity, event.changes) })));
}

/** A record's events, for whoever may read the record. */
export async function historyOf(ctx: Ctx, resource: Resource, id: string, query: Paging): Promise<Page<HistoryEvent>> {
  const { entity } = resource;
  const clientIds = entities[entity].clientField ? clientScopeOf(ctx.actor) : null;
  const inScope = clientIds ? isAmong(events.client_id, clientIds) : undefined;
  const [, page] = await Promise.all([
    load(ctx, resource, id, { withTrash: true }),
    readEvents(ctx, and(eq(events.record_id, id), eq(events.entity, entity), inScope), query),
  ]);
  return page;
}
