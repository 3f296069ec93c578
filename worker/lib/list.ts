import { sql } from "drizzle-orm";
import { base64url } from "jose";
import { z } from "zod";
import type { BaseRecord, Page } from "../../db/model/fields";
import { limits } from "../../db/model/limits";
import { compile, compiledFor } from "./compiled";
import type { Ctx } from "./context";
import { computed, oneRow } from "./database";
import { type Condition, flag, type Query } from "./filters";
import { matchingRowids, type Order, orderBy } from "./matching";
import { invalid } from "./problems";
import { present, type Resource, refuseHiddenFields } from "./resource";

export const pagingParams = {
  limit: z
    .string()
    .refine(
      (value) => /^\d+$/.test(value) && Number(value) >= 1 && Number(value) <= limits.pageSize,
      `Give a whole number from 1 to ${limits.pageSize}.`,
    )
    .describe(`${limits.defaultPageSize} by default, ${limits.pageSize} at most.`),
  cursor: z.string().max(10_000).describe("The next_cursor of the page before."),
};

export function filterParams(resource: Resource): Record<string, z.ZodType<string>> {
  return Object.assign(
    {
      q: z.string().max(limits.searchLength).describe("Words that the name starts with or holds."),
      deleted: flag.describe("Lists the trash instead."),
    },
    ...Object.values(resource.filters).map(({ params }) => params),
  );
}

export function listQuery(resource: Resource): z.ZodObject<Record<string, z.ZodOptional<z.ZodType<string>>>> {
  const sorts = Object.keys(resource.sorts).flatMap((sort) => [sort, `-${sort}`]);
  const params: Record<string, z.ZodType<string>> = {
    ...filterParams(resource),
    ...pagingParams,
    sort: z.enum(sorts).describe(`${resource.defaultSort} by default.`),
    count: flag.describe("Adds total, the number of all matches."),
    format: z.enum(["json", "csv"]).describe("csv gives every match as a file."),
  };
  return z.strictObject(params).partial();
}

const Cursor = z.tuple([z.string(), z.union([z.string(), z.number()]), z.string()]);

export function badCursor(): Error {
  return invalid({ cursor: "Use the next_cursor of the page before, with the same sort." });
}

function afterCursor({ table }: Resource, sort: string, order: Order, cursor: string): Condition {
  try {
    const [madeFor, key, id] = Cursor.parse(JSON.parse(new TextDecoder().decode(base64url.decode(cursor))));
    if (madeFor === sort)
      return {
        where: sql`(${order.key}, ${table.id}) ${sql.raw(order.direction === "asc" ? ">" : "<")} (${key}, ${id})`,
      };
  } catch {
    // Refused below, like a cursor of another sort.
  }
  throw badCursor();
}

export async function countMatches(ctx: Ctx, resource: Resource, query: Query, limit?: number): Promise<number> {
  const total = computed<number>(
    "total",
    sql`select count(*) from (${matchingRowids(ctx, resource, query, { limit })})`,
  );
  const [row] = await ctx.read(ctx.db.select({ total }).from(oneRow));
  return row?.total ?? 0;
}

/** One page. Its rows are found first and their names looked up afterwards, so the table's size does not matter. */
export async function list<Item extends BaseRecord>(
  ctx: Ctx,
  resource: Resource<Item>,
  query: Query,
): Promise<Page<Item>> {
  const { table } = resource;
  const sort = query.sort ?? resource.defaultSort;
  const sortField = sort.replace(/^-/, "");
  refuseHiddenFields(ctx, resource.entity, [sortField]);
  const order: Order = {
    key: resource.sorts[sortField] ?? table.created_at,
    direction: sort === sortField ? "asc" : "desc",
  };
  const limit = Number(query.limit ?? limits.defaultPageSize);
  const also = query.cursor ? afterCursor(resource, sort, order, query.cursor) : undefined;
  const page = matchingRowids(ctx, resource, query, { order, limit: limit + 1, also });
  const select = compiledFor(resource, sortField, () =>
    compile({ ...resource.selection, sort_key: computed("sort_key", sql`${order.key}`) }, table),
  );

  const [rows, total] = await Promise.all([
    ctx.read(select(ctx, { tail: sql`where ${table}.rowid in (${page}) order by ${orderBy(table, order)}` })),
    query.count === "true" ? countMatches(ctx, resource, query) : undefined,
  ]);
  const items = rows.slice(0, limit) as (Item & { sort_key: unknown })[];
  const last = rows.length > limit ? items.at(-1) : undefined;
  return {
    items: items.map((item) => present(ctx, resource, item)),
    next_cursor: last ? base64url.encode(JSON.stringify([sort, last.sort_key, last.id])) : null,
    total,
  };
}
