import { and, sql } from "drizzle-orm";
import { z } from "zod";
import { entities, type Link } from "../../db/model/entities";
import type { Group, GroupList } from "../../db/model/fields";
import { limits } from "../../db/model/limits";
import { columnOf, entityTables } from "../../db/schema/entity-tables";
import type { Ctx } from "./context";
import { computed } from "./database";
import { none, type Query } from "./filters";
import { countMatches, filterParams } from "./list";
import { matchingRowids } from "./matching";
import type { Resource } from "./resource";

export function groupsQuery(resource: Resource): z.ZodObject<Record<string, z.ZodOptional<z.ZodType<string>>>> {
  const choiceFields = Object.keys(resource.filters).filter((field) => resource.filters[field]?.choices);
  const params: Record<string, z.ZodType<string>> = {
    ...filterParams(resource),
    by: z
      .enum([...choiceFields, ...Object.keys(entities[resource.entity].links)])
      .describe("Without it, all matches are one group."),
  };
  return z.strictObject(params).partial();
}

function group(value: string | null, label: string | null, count: number): Group {
  return { value, label, count: Math.min(count, limits.count), count_is_capped: count > limits.count };
}

/** Those of the values that the query's own filter on the field lets through, each with its count. */
function countValues(
  ctx: Ctx,
  resource: Resource,
  query: Query,
  by: string,
  values: readonly (string | null)[],
): Promise<Group[]> {
  const wanted = query[by]?.split(",");
  return Promise.all(
    values
      .filter((value) => wanted?.includes(value ?? none) ?? true)
      .map(async (value) =>
        group(value, null, await countMatches(ctx, resource, { ...query, [by]: value ?? none }, limits.count + 1)),
      ),
  );
}

async function countLinked(ctx: Ctx, resource: Resource, query: Query, by: string, link: Link): Promise<Group[]> {
  const column = columnOf(resource.table, by);
  const also = { where: sql`${column} = grouped.id`, column, isNarrow: true };
  const count = sql`select count(*) from (${matchingRowids(ctx, resource, query, { also, limit: limits.count + 1 })})`;
  const rows = await ctx.read(
    ctx.db
      .select({
        value: sql<string>`grouped.id`.as("value"),
        label: sql<string>`grouped.name`.as("label"),
        count: computed<number>("count", count),
      })
      .from(sql`${entityTables[link.to]} as grouped`)
      .where(and(link.owned ? sql`grouped.deleted_at is null` : undefined, sql`"count" > 0`))
      .orderBy(sql`grouped.search_text, grouped.id`)
      .limit(limits.groups + 1),
  );
  return rows.map(({ value, label, count }) => group(value, label, count));
}

/** The columns of a board or the groups of a table, with counts that stop early. */
export async function listGroups(ctx: Ctx, resource: Resource, { by, ...query }: Query): Promise<GroupList> {
  if (!by)
    return { items: [group(null, null, await countMatches(ctx, resource, query, limits.count + 1))], has_more: false };
  const link = entities[resource.entity].links[by];
  if (!link)
    return { items: await countValues(ctx, resource, query, by, resource.filters[by]?.choices ?? []), has_more: false };
  const [linked, unlinked] = await Promise.all([
    countLinked(ctx, resource, query, by, link),
    countValues(ctx, resource, query, by, [null]),
  ]);
  return { items: [...linked.slice(0, limits.groups), ...unlinked], has_more: linked.length > limits.groups };
}
