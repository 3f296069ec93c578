import { and, desc, eq, sql } from "drizzle-orm";
import type { z } from "zod";
import type { EntityName } from "../../db/model/entities";
import type { Page } from "../../db/model/fields";
import type { TrashEntry } from "../../db/model/finding";
import { limits } from "../../db/model/limits";
import { can, permissionFor } from "../../db/model/permissions";
import { entityTables } from "../../db/schema/entity-tables";
import { events } from "../../db/schema/everywhere";
import type { Ctx } from "../lib/context";
import { computed } from "../lib/database";
import { badCursor } from "../lib/list";
import { Paging } from "../lib/sequence";
import { personName } from "../lib/subjects";
import { visibleRows } from "../lib/visibility";
import { entityList, readableEntities, summaryOf } from "./summaries";

export const TrashQuery = Paging.extend({ entity: entityList.optional() });

function cursorOf({ deleted_at, id }: TrashEntry): string {
  return `${deleted_at}_${id}`;
}

async function rootsOf(ctx: Ctx, entity: EntityName, cursor: string | undefined, limit: number): Promise<TrashEntry[]> {
  const table = entityTables[entity];
  const [beforeMoment, beforeId] = cursor?.split("_") ?? [];
  const deletedBy = sql`(select ${events.actor_id} from ${events}
    where ${events.record_id} = ${table.id} and ${events.entity} = ${entity} and ${events.action} = 'deleted'
    order by ${events.sequence} desc limit 1)`;
  const rows = await ctx.read(
    ctx.db
      .select({
        ...summaryOf(ctx, entity),
        user_id: computed<string | null>("user_id", sql`${table.user_id}`),
        deleted_at: computed<string>("deleted_at", sql`${table.deleted_at}`),
        deleted_by_name: personName("deleted_by_name", deletedBy),
      })
      .from(table)
      .where(
        and(
          eq(table.deleted_with, table.id),
          cursor ? sql`(${table.deleted_at}, ${table.id}) < (${beforeMoment}, ${beforeId})` : undefined,
          visibleRows(ctx, entity),
        ),
      )
      .orderBy(desc(table.deleted_at), desc(table.id))
      .limit(limit),
  );
  return rows.map((row) => ({ ...row, entity, can_restore: can(ctx.actor, "delete", entity, row) }));
}

/** What was deleted by name, without what went along with it. */
export async function listTrash(
  ctx: Ctx,
  { entity, cursor, limit }: z.infer<typeof TrashQuery>,
): Promise<Page<TrashEntry>> {
  if (cursor && !/^[\dTZ:.-]{24}_[\da-f-]{36}$/.test(cursor)) throw badCursor();
  const size = Number(limit ?? limits.defaultPageSize);
  const kinds = readableEntities(ctx, entity).filter((kind) => permissionFor("delete", kind));
  const roots = await Promise.all(kinds.map((kind) => rootsOf(ctx, kind, cursor, size + 1)));
  const entries = roots.flat().sort((a, b) => (cursorOf(a) < cursorOf(b) ? 1 : -1));
  const last = entries.length > size ? entries[size - 1] : undefined;
  return { items: entries.slice(0, size), next_cursor: last ? cursorOf(last) : null };
}
