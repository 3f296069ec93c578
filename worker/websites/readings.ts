// The stored runs of reading a website.
import { and, desc, eq, getTableColumns, inArray, type SQL, sql } from "drizzle-orm";
import type { BatchItem } from "drizzle-orm/batch";
import type { z } from "zod";
import type { Page } from "../../db/model/fields";
import { readingLimits, readingOutcomes } from "../../db/model/reading-vocabulary";
import { ReadingTotals, WebsiteReading } from "../../db/model/website-readings";
import { companies } from "../../db/schema/parties";
import { websiteReadings as table } from "../../db/schema/website-readings";
import type { Ctx } from "../lib/context";
import { streamCsv } from "../lib/csv";
import { computed } from "../lib/database";
import { choiceFilter, linkFilter, type Query } from "../lib/filters";
import { only } from "../lib/load";
import { notFound } from "../lib/problems";
import { newestFirst } from "../lib/sequence";
import { personName } from "../lib/subjects";

const filters = [
  choiceFilter("outcome", table.outcome, readingOutcomes),
  linkFilter("company_id", table.company_id),
  linkFilter("user_id", table.user_id),
];

export const readingFilterParams: Record<string, z.ZodType<string>> = Object.assign(
  {},
  ...filters.map(({ params }) => params),
);

const selection = {
  ...getTableColumns(table),
  user_name: personName("user_name", table.user_id),
  company_name: computed<string | null>(
    "company_name",
    sql`select ${companies.name} from ${companies} where ${companies.id} = ${table.company_id}`,
  ),
};

type Readings = BatchItem<"sqlite"> & { _: { result: WebsiteReading[] } };

export function selectReading(ctx: Ctx, id: string): Readings {
  return ctx.db.select(selection).from(table).where(eq(table.id, id));
}

export async function loadReading(ctx: Ctx, id: string): Promise<WebsiteReading> {
  const [reading] = await ctx.read(selectReading(ctx, id));
  if (!reading) throw notFound("reading");
  return reading;
}

function matching(ctx: Ctx, query: Query): SQL | undefined {
  return and(...filters.map((filter) => filter.condition(query, ctx)?.where));
}

export async function listReadings(ctx: Ctx, query: Query): Promise<Page<WebsiteReading>> {
  const page = newestFirst(table.sequence, query);
  const where = and(page.where, matching(ctx, query));
  return page.of(
    await ctx.read(ctx.db.select(selection).from(table).where(where).orderBy(page.order).limit(page.limit)),
  );
}

export function exportReadings(ctx: Ctx, query: Query): Promise<Response> {
  return streamCsv({
    name: "website-readings",
    fields: Object.keys(WebsiteReading.shape),
    readPage: (paging) => listReadings(ctx, { ...query, cursor: undefined, ...paging }),
  });
}

export async function totalReadings(ctx: Ctx, query: Query): Promise<ReadingTotals> {
  const newest = ctx.db
    .select({ sequence: table.sequence })
    .from(table)
    .where(matching(ctx, query))
    .orderBy(desc(table.sequence))
    .limit(readingLimits.totalled);
  const figures = {
    count: sql`count(*)`,
    read_count: sql`total(outcome = 'read')`,
    refused_count: sql`total(outcome = 'refused')`,
    failed_count: sql`total(outcome = 'failed')`,
    found_value_count: sql`total((select count(*) from json_each(found)))`,
    accepted_value_count: sql`total(json_array_length(accepted))`,
    average_duration_ms: sql`round(avg(duration_ms))`,
    page_bytes: sql`total(page_bytes)`,
  };
  const columns = Object.fromEntries(Object.entries(figures).map(([name, figure]) => [name, computed(name, figure)]));
  const totals = only(await ctx.read(ctx.db.select(columns).from(table).where(inArray(table.sequence, newest))));
  return ReadingTotals.parse({ ...totals, count_is_capped: totals.count === readingLimits.totalled });
}
