// The stored requests. A freelancer sees those of their clients.
import { and, eq, getTableColumns, type SQL, sql } from "drizzle-orm";
import type { z } from "zod";
import { type AiRequest, AiRequestSummary } from "../../db/model/ai-requests";
import { aiErrors, aiRequestStatuses, aiTools, replySources } from "../../db/model/ai-vocabulary";
import { line, type Page } from "../../db/model/fields";
import { limits } from "../../db/model/limits";
import { clientScopeOf, isInScope } from "../../db/model/permissions";
import { termsOf } from "../../db/model/search-text";
import { aiRequests as table } from "../../db/schema/ai-requests";
import { clients } from "../../db/schema/clients";
import { posts } from "../../db/schema/posts";
import type { Reading } from "../lib/changes";
import type { Ctx } from "../lib/context";
import { streamCsv } from "../lib/csv";
import { computed, isAmong } from "../lib/database";
import { choiceFilter, dayFilter, type Filter, linkFilter, type Query } from "../lib/filters";
import { only } from "../lib/load";
import { notFound } from "../lib/problems";
import { newestFirst } from "../lib/sequence";
import { personName } from "../lib/subjects";

const wordFilter: Filter = {
  params: { q: line(limits.searchLength).describe("Words of the brief or the result.") },
  condition: ({ q = "" }) => {
    const fragments = JSON.stringify(termsOf(q).map(({ fragment }) => fragment));
    const lacksOne = sql`select 1 from json_each(${fragments}) where instr(' ' || ${table.search_text} || ' ', value) = 0`;
    return q ? { where: sql`not exists (${lacksOne})` } : undefined;
  },
};

const filters = [
  choiceFilter("tool", table.tool, aiTools),
  choiceFilter("status", table.status, aiRequestStatuses),
  choiceFilter("source", table.source, replySources),
  choiceFilter("error_code", table.error_code, aiErrors),
  linkFilter("client_id", table.client_id),
  linkFilter("user_id", table.user_id),
  dayFilter("day", table.day),
  wordFilter,
];

export const requestFilterParams: Record<string, z.ZodType<string>> = Object.assign(
  {},
  ...filters.map(({ params }) => params),
);

export const clientNameOfRequest = sql`select client.name from ${clients} as client where client.id = ${table.client_id}`;

/** An idea whose slot is in the trash, or has gone to another client, can be made into one again. */
export const liveSlotIds = sql`select json_group_array((select slot.id from ${posts} as slot
    where slot.id = made.value and slot.deleted_at is null and slot.client_id = ${table.client_id}))
  from json_each(${table.slot_ids}) as made`;

const { prompt, reply, result, warnings, slot_ids: _made, search_text: _words, ...columns } = getTableColumns(table);
const summary = {
  ...columns,
  user_name: personName("user_name", table.user_id),
  client_name: computed<string | null>("client_name", clientNameOfRequest),
};
const whole = { ...summary, prompt, reply, result, warnings, slot_ids: computed<string>("slot_ids", liveSlotIds) };

function decode(rows: unknown): AiRequest[] {
  const stored = rows as (Omit<AiRequest, "slot_ids"> & { slot_ids: string })[];
  return stored.map((row) => ({ ...row, slot_ids: JSON.parse(row.slot_ids) }));
}

/** The request as it stands at the end of a commit's batch. */
export function readBackRequest(ctx: Ctx, id: string): Required<Reading<AiRequest>> {
  return { query: ctx.db.select(whole).from(table).where(eq(table.id, id)), decode: (rows) => only(decode(rows)) };
}

/** Whoever may see it. For checks only. */
export async function lookUpRequest(ctx: Ctx, id: string): Promise<AiRequest | undefined> {
  return decode(await ctx.read(readBackRequest(ctx, id).query))[0];
}

export async function loadRequest(ctx: Ctx, id: string): Promise<AiRequest> {
  const request = await lookUpRequest(ctx, id);
  if (!request || !isInScope(ctx.actor, "client", request.client_id)) throw notFound("AI request");
  return request;
}

function matching(ctx: Ctx, query: Query): SQL | undefined {
  const scope = clientScopeOf(ctx.actor);
  return and(
    scope ? isAmong(table.client_id, scope) : undefined,
    ...filters.map((filter) => filter.condition(query, ctx)?.where),
  );
}

export async function listRequests(ctx: Ctx, query: Query): Promise<Page<AiRequestSummary>> {
  const page = newestFirst(table.sequence, query);
  const where = and(page.where, matching(ctx, query));
  return page.of(await ctx.read(ctx.db.select(summary).from(table).where(where).orderBy(page.order).limit(page.limit)));
}

export function exportRequests(ctx: Ctx, query: Query): Promise<Response> {
  return streamCsv({
    name: "ai-requests",
    fields: Object.keys(AiRequestSummary.shape),
    readPage: (paging) => listRequests(ctx, { ...query, cursor: undefined, ...paging }),
  });
}
