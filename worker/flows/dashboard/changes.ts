import { or, sql } from "drizzle-orm";
import { RecentChange } from "../../../db/model/dashboard";
import { entities, entitiesWithPage, quietActions } from "../../../db/model/entities";
import { can, clientScopeOf } from "../../../db/model/permissions";
import { events } from "../../../db/schema/everywhere";
import { isOfReadable } from "../../collaboration/activity";
import type { Ctx } from "../../lib/context";
import { isAmong } from "../../lib/database";
import { actorName } from "../../lib/history";
import { selectRows } from "../../lib/report";

/** Only so many of the newest events are looked at, however few of them the actor may see. */
const lookedAt = 1000;
const shown = 8;

/** What one step did to many records is one change. It has no values, so no restricted field can show. */
export function recentChanges(ctx: Ctx): Promise<RecentChange[]> {
  const clientIds = clientScopeOf(ctx.actor);
  const kinds = entitiesWithPage.filter((entity) => can(ctx.actor, "read", entity));
  const unscoped = kinds.filter((entity) => !entities[entity].clientField);
  const runs = sql`select max(${events.sequence}) as last, count(distinct ${events.record_id}) as count
    from ${events} not indexed
    where ${events.sequence} > (select max(newest.sequence) from ${events} as newest) - ${lookedAt}
      and not ${isAmong(events.action, quietActions)}
      and ${or(...kinds.map((entity) => isOfReadable(ctx, entity)))}
      and ${clientIds ? or(isAmong(events.client_id, clientIds), isAmong(events.entity, unscoped)) : sql`true`}
    group by ${events.created_at}, ${events.actor_id}, ${events.entity}, ${events.action}
    order by last desc limit ${shown}`;
  return selectRows(
    ctx,
    Object.keys(RecentChange.shape),
    sql`select ${events}.*, runs.count, ${events.changes} ->> '$.status.to' as status, ${actorName.sql} as actor_name
      from (${runs}) as runs cross join ${events} on ${events.sequence} = runs.last`,
    sql`sequence desc`,
  );
}
