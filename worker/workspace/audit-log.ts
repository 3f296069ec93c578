import { and, desc, getTableColumns, gte, lt, sql } from "drizzle-orm";
import { Hono } from "hono";
import { z } from "zod";
import { type Page, pageOf } from "../../db/model/fields";
import { limits } from "../../db/model/limits";
import { AuditEvent } from "../../db/model/settings";
import { events } from "../../db/schema/everywhere";
import type { AppEnv, Ctx } from "../lib/context";
import { streamCsv } from "../lib/csv";
import { computed, oneRow } from "../lib/database";
import { choiceFilter, linkFilter, type Query, textFilter } from "../lib/filters";
import { actorName } from "../lib/history";
import { badCursor, pagingParams } from "../lib/list";
import { route } from "../lib/route";

/** A page looks no further back than this many events, so that a rare filter never holds up the database. */
export const eventsSearched = 20_000;

const filters = [
  choiceFilter(
    "entity",
    events.entity,
    Object.fromEntries(AuditEvent.shape.entity.options.map((name) => [name, name])),
  ),
  textFilter("action", events.action),
  linkFilter("actor_id", events.actor_id),
  linkFilter("record_id", events.record_id),
];

const moment = z.iso.datetime({ offset: true, error: "Give a moment like 2027-01-31T09:00:00Z." });
const params: Record<string, z.ZodType<string>> = Object.assign(
  { ...pagingParams, from: moment, before: moment, format: z.enum(["json", "csv"]) },
  ...filters.map((filter) => filter.params),
);

async function listEvents(ctx: Ctx, query: Query): Promise<Page<AuditEvent>> {
  const { cursor, from, before } = query;
  if (cursor && !/^\d{1,15}$/.test(cursor)) throw badCursor();
  const limit = Number(query.limit ?? limits.defaultPageSize);
  const start = cursor ? sql`${Number(cursor)}` : sql`(select max(sequence) + 1 from ${events})`;
  const end = sql`${start} - ${eventsSearched}`;
  const matches = and(
    lt(events.sequence, start),
    gte(events.sequence, end),
    from ? gte(events.created_at, new Date(from).toISOString()) : undefined,
    before ? lt(events.created_at, new Date(before).toISOString()) : undefined,
    ...filters.map((filter) => filter.condition(query, ctx)?.where),
  );
  const [rows, [reached]] = await Promise.all([
    ctx.read(
      ctx.db
        .select({ ...getTableColumns(events), actor_name: actorName })
        .from(events)
        .where(matches)
        .orderBy(desc(events.sequence))
        .limit(limit + 1),
    ),
    ctx.read(
      ctx.db
        .select({
          end: computed<number>("end", end),
          first: computed<number>("first", sql`select min(sequence) from ${events}`),
        })
        .from(oneRow),
    ),
  ]);
  const items = rows.slice(0, limit);
  if (rows.length > limit) return { items, next_cursor: String(items.at(-1)?.sequence) };
  return { items, next_cursor: reached && reached.end > reached.first ? String(reached.end) : null };
}

const columns = [
  "sequence",
  "created_at",
  "actor_id",
  "actor_name",
  "entity",
  "record_id",
  "name",
  "action",
  "cause",
  "changes",
];

function exportEvents(ctx: Ctx, query: Query): Promise<Response> {
  const readPage = (paging: Query): Promise<Page<AuditEvent>> =>
    listEvents(ctx, { ...query, cursor: undefined, ...paging });
  return streamCsv({ name: "audit-log", fields: columns, readPage });
}

export const auditRoutes = new Hono<AppEnv>().get(
  "/",
  route(
    {
      summary: "List all events, newest first",
      needs: "audit.read",
      query: z.strictObject(params).partial(),
      answers: pageOf(AuditEvent),
    },
    (ctx, { query }) => (query.format === "csv" ? exportEvents(ctx, query) : listEvents(ctx, query)),
  ),
);
