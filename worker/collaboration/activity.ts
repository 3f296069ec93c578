import { and, eq, or, type SQL, sql } from "drizzle-orm";
import { belongingsOf, type EntityName } from "../../db/model/entities";
import type { Page } from "../../db/model/fields";
import type { HistoryEvent } from "../../db/model/history";
import { can, clientScopeOf } from "../../db/model/permissions";
import { entityTables } from "../../db/schema/entity-tables";
import { events } from "../../db/schema/everywhere";
import type { Ctx } from "../lib/context";
import { isAmong } from "../lib/database";
import { readEvents } from "../lib/history";
import type { Paging } from "../lib/sequence";
import { loadSubject } from "../lib/subjects";
import { visibleRows } from "../lib/visibility";

/** A task may have left the project since, for a client that the actor may not see. */
export function isOfReadable(ctx: Ctx, entity: EntityName): SQL | undefined {
  const table = entityTables[entity];
  const visible = visibleRows(ctx, entity);
  return and(
    eq(events.entity, entity),
    visible && sql`exists (select 1 from ${table} where ${table.id} = ${events.record_id} and ${visible})`,
  );
}

/** The events of a project, and of its tasks while they were in it. */
export async function projectActivity(ctx: Ctx, id: string, query: Paging): Promise<Page<HistoryEvent>> {
  const kinds = ["project" as const, ...belongingsOf("project").map(({ entity }) => entity)];
  const clientIds = clientScopeOf(ctx.actor);
  const which = and(
    eq(events.project_id, id),
    or(...kinds.filter((entity) => can(ctx.actor, "read", entity)).map((entity) => isOfReadable(ctx, entity))),
    clientIds ? isAmong(events.client_id, clientIds) : undefined,
  );
  const [, page] = await Promise.all([loadSubject(ctx, "project", id), readEvents(ctx, which, query)]);
  return page;
}
