import { and, desc, eq, getTableColumns, gte, lt, sql } from "drizzle-orm";
import { z } from "zod";
import { entityNames } from "../../db/model/entities";
import { day, id, type Page } from "../../db/model/fields";
import { can, rowRules } from "../../db/model/permissions";
import type { CountedChange } from "../../db/model/usage";
import { entityTables } from "../../db/schema/entity-tables";
import { events } from "../../db/schema/everywhere";
import type { Ctx } from "../lib/context";
import { computed, isAmong, oneRow } from "../lib/database";
import { actorName } from "../lib/history";
import { newestFirst, Paging } from "../lib/sequence";
import { visibleRows } from "../lib/visibility";
import { counts, momentsOf } from "./activity";
import { actorKey, lastSequence } from "./count-events";

/** A page looks at no more events than this, so that a rare filter never holds up the database. */
const eventsSearched = 20_000;

export const ChangesQuery = Paging.extend({
  from: day,
  to: day,
  actor: z
    .union([id, z.enum(["automation", "guest"])], "Give a member's id, automation or guest.")
    .describe("A member's id, `automation` or `guest`.")
    .optional(),
  area: z.enum(entityNames).optional(),
});

function readable(ctx: Ctx): ReturnType<typeof and> {
  const kinds = entityNames.filter((entity) => can(ctx.actor, "read", entity));
  const ruled = kinds.flatMap((entity) => {
    const [table, visible] = [entityTables[entity], rowRules[entity] && visibleRows(ctx, entity)];
    return visible
      ? sql`(${events.entity} != ${entity} or exists (select 1 from ${table} where ${table.id} = ${events.record_id} and ${visible}))`
      : [];
  });
  return and(isAmong(events.entity, kinds), ...ruled);
}

/** The events behind a count. The counts say where they lie, so years of other events are passed over unread. */
export async function listChanges(ctx: Ctx, query: z.infer<typeof ChangesQuery>): Promise<Page<CountedChange>> {
  const { actor, area, cursor } = query;
  const page = newestFirst(events.sequence, query);
  const key = actor ?? area;
  const spans = sql`${counts(actor ? "actor" : "area", query)} and change_count > 0 ${key ? sql`and "key" = ${key}` : sql``}`;
  const before = cursor ? sql`${Number(cursor)}` : sql`(${lastSequence} + 1)`;
  const start = sql`min(${before}, (select max(last_sequence) + 1 from ${spans} and first_sequence < ${before}))`;
  const end = sql`max(${start} - ${eventsSearched}, (select min(first_sequence) from ${spans}))`;
  const period = momentsOf(ctx, query);
  const matches = and(
    lt(events.sequence, start),
    gte(events.sequence, end),
    gte(events.created_at, period.start),
    lt(events.created_at, period.end),
    actor ? eq(actorKey, actor) : undefined,
    area && eq(events.entity, area),
    readable(ctx),
  );
  const { changes, ...columns } = getTableColumns(events);
  const rest = computed<number | null>("rest", sql`select ${end} from ${spans} and first_sequence < ${end} limit 1`);
  const [rows, [left]] = await Promise.all([
    ctx.read(
      ctx.db
        .select({ ...columns, actor_name: actorName })
        .from(events)
        .where(matches)
        .orderBy(desc(events.sequence))
        .limit(page.limit),
    ),
    ctx.read(ctx.db.select({ rest }).from(oneRow)),
  ]);
  const { items, next_cursor } = page.of(rows);
  return { items, next_cursor: next_cursor ?? (left?.rest ? String(left.rest) : null) };
}
