import { and, desc, eq, getTableColumns, lt, sql } from "drizzle-orm";
import { z } from "zod";
import { type EntityName, entities, nameFieldOf } from "../../db/model/entities";
import type { Page } from "../../db/model/fields";
import type { FieldChanges, HistoryEvent } from "../../db/model/history";
import { limits } from "../../db/model/limits";
import { type Actor, clientScopeOf, hiddenFields, isInScope } from "../../db/model/permissions";
import { events } from "../../db/schema/everywhere";
import { users } from "../../db/schema/people";
import type { Ctx } from "./context";
import { computed, isAmong } from "./database";
import { badCursor, pagingParams } from "./list";
import { load } from "./load";
import type { Resource } from "./resource";

export const HistoryQuery = z.strictObject(pagingParams).partial();

function visibleChanges(actor: Actor, entity: EntityName, changes: FieldChanges): FieldChanges {
  const hidden = hiddenFields(actor, entity);
  const formerClient = changes.client_id?.from;
  if (typeof formerClient === "string" && !isInScope(actor, entity, formerClient)) {
    const owners = Object.entries(entities[entity].links).filter(([, { owned }]) => owned);
    hidden.push(...owners.flatMap(([field]) => [field, nameFieldOf(field)]));
  }
  return Object.fromEntries(Object.entries(changes).filter(([field]) => !hidden.includes(field)));
}

/** A record's events, newest first, for whoever may read the record. */
export async function historyOf(
  ctx: Ctx,
  resource: Resource,
  id: string,
  query: z.infer<typeof HistoryQuery>,
): Promise<Page<HistoryEvent>> {
  const { entity } = resource;
  if (query.cursor && !/^\d{1,15}$/.test(query.cursor)) throw badCursor();
  const limit = Number(query.limit ?? limits.defaultPageSize);
  const clientIds = entities[entity].clientField ? clientScopeOf(ctx.actor) : null;
  const actorName = computed<string | null>(
    "actor_name",
    sql`select ${users.name} from ${users} where ${users.id} = ${events.actor_id}`,
  );
  const [, rows] = await Promise.all([
    load(ctx, resource, id, { withTrash: true }),
    ctx.read(
      ctx.db
        .select({ ...getTableColumns(events), actor_name: actorName })
        .from(events)
        .where(
          and(
            eq(events.record_id, id),
            eq(events.entity, entity),
            query.cursor ? lt(events.sequence, Number(query.cursor)) : undefined,
            clientIds ? isAmong(events.client_id, clientIds) : undefined,
          ),
        )
        .orderBy(desc(events.sequence))
        .limit(limit + 1),
    ),
  ]);
  const items = rows
    .slice(0, limit)
    .map((event) => ({ ...event, changes: visibleChanges(ctx.actor, entity, event.changes) }));
  return { items, next_cursor: rows.length > limit ? String(items.at(-1)?.sequence) : null };
}
