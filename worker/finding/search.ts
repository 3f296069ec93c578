import { and, getTableName, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { z } from "zod";
import { type EntityName, entities } from "../../db/model/entities";
import type { SearchHit } from "../../db/model/finding";
import { limits } from "../../db/model/limits";
import { clientScopeOf, rowRuleAgainst } from "../../db/model/permissions";
import { searchTextOf, termsOf } from "../../db/model/search-text";
import { inAnyProject } from "../../db/schema/columns";
import { entityTables } from "../../db/schema/entity-tables";
import { searchWords } from "../../db/schema/everywhere";
import { type Compiled, compile, compiledFor } from "../lib/compiled";
import type { Ctx } from "../lib/context";
import { boundTerms, commonWordTexts, containsTerms, fromTextsWithTerms, rarestTerm, type Terms } from "../lib/search";
import { leftOpenBy } from "../lib/visibility";
import { entityList, readableEntities, summaryOf } from "./summaries";

export const SearchQuery = z.strictObject({
  q: z.string().max(limits.searchLength).default(""),
  entity: entityList.optional(),
  limit: z.coerce.number().int().min(1).max(limits.searchHits).default(limits.defaultSearchHits),
});

const [text, limit] = [sql.placeholder("text"), sql.placeholder("limit")];

/** The rowids of some records that match and that the actor may see. Each branch stops at the limit. */
function matches(ctx: Ctx, entity: EntityName, terms: Terms): SQL {
  const table = entityTables[entity];
  const { clientField } = entities[entity];
  const clientIds = clientField && clientScopeOf(ctx.actor);
  const rule = rowRuleAgainst(ctx.actor, entity);
  const ownField =
    (rule?.holding ? undefined : rule?.memberField) ??
    (clientIds && clientField === "client_id" ? clientField : undefined);
  const lead = ownField ?? ("project_closed" in table ? "project_closed" : undefined);
  const index = sql.identifier(`${getTableName(table)}_by_${lead ? `${lead}_` : ""}search_text`);
  const inSight = and(
    clientIds
      ? sql`own.${sql.identifier(clientField)} in (select value from json_each(${sql.placeholder("clientIds")}))`
      : undefined,
    rule && leftOpenBy(rule, sql`own`, sql.placeholder("actorId")),
  );
  const visible = (test: SQL): SQL => sql`select own.rowid from ${table} as own indexed by ${index}
    where ${and(sql`own.deleted_at is null`, inAnyProject(table, sql`own`), test, inSight)}`;
  // Thousands of tasks share a name, and the newest are the likeliest to be meant.
  const newestNamed = (name: SQLWrapper): SQL =>
    sql`${visible(sql`own.search_text = ${name}`)} order by own.id desc limit ${limit}`;

  const byWords = sql`select distinct ${table}.rowid ${fromTextsWithTerms(entity, terms)}
    and ${table}.rowid in (${newestNamed(searchWords.search_text)})`;
  // Most texts with a common word are out of a limited person's sight, so their own records are the shorter walk.
  const limitIf = (test: string): SQL =>
    sql`limit (select iif(texts ${sql.raw(`${test} ${commonWordTexts}`)}, ${limit}, 0) from rarest)`;
  const branches = ownField
    ? [sql`${byWords} ${limitIf("<")}`, sql`${visible(containsTerms(sql`own.search_text`, terms))} ${limitIf(">=")}`]
    : [sql`${byWords} limit ${limit}`];
  const selects = [newestNamed(text), ...branches].map((branch) => sql`select * from (${branch})`);
  return sql`with rarest as materialized (${rarestTerm(entity, terms)}) ${sql.join(selects, sql` union all `)}`;
}

/** The whole name first, then names that start with the query, then the rest; the newest of each first. */
function hitsQuery(ctx: Ctx, entity: EntityName, termCount: number): Compiled<ReturnType<typeof summaryOf>> {
  const table = entityTables[entity];
  const fragments = Array.from({ length: termCount }, (_, index) => sql.placeholder(String(index)));
  const rowids = matches(ctx, entity, { fragments, prefixes: sql.placeholder("prefixes") });
  return compile(
    summaryOf(ctx, entity),
    table,
    sql`where ${table}.rowid in (${rowids})
      order by ${table.search_text} != ${text}, instr(${table.search_text}, ${text}) != 1, ${table.created_at} desc, ${table.id} desc
      limit ${limit}`,
  );
}

function hitFinder(ctx: Ctx, q: string, limit: number): (entity: EntityName) => Promise<SearchHit[]> {
  const { fragments, prefixes } = boundTerms(termsOf(q));
  const [{ id: actorId, role }, scope] = [ctx.actor, clientScopeOf(ctx.actor)];
  const values = {
    ...Object.fromEntries(fragments.entries()),
    prefixes,
    text: searchTextOf(q),
    limit,
    actorId,
    clientIds: JSON.stringify(scope),
  };
  const variant = `${role} ${Boolean(scope)} ${fragments.length}`;
  return async (entity) => {
    const query = compiledFor(entities[entity], variant, () => hitsQuery(ctx, entity, fragments.length));
    const rows = await ctx.read(query(ctx, { values }));
    return rows.map((row) => ({ ...row, entity, href: entities[entity].href(row.id) }));
  };
}

export async function search(ctx: Ctx, { q, entity, limit }: z.infer<typeof SearchQuery>): Promise<SearchHit[]> {
  if (!termsOf(q).length) return [];
  const byKind = await Promise.all(readableEntities(ctx, entity).map(hitFinder(ctx, q, limit)));
  // The kinds take turns at the places, so that many projects cannot crowd out every task.
  const ranked = byKind.flatMap((hits) => hits.map((hit, rank) => ({ hit, rank })));
  const chosen = new Set(ranked.toSorted((a, b) => a.rank - b.rank).slice(0, limit));
  return ranked.filter((entry) => chosen.has(entry)).map(({ hit }) => hit);
}
