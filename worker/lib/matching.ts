import { and, isNotNull, isNull, type SQL, sql } from "drizzle-orm";
import { getTableConfig, type SQLiteColumn } from "drizzle-orm/sqlite-core";
import { termsOf } from "../../db/model/search-text";
import type { RecordTable } from "../../db/schema/entity-tables";
import type { Ctx } from "./context";
import type { Condition, Query } from "./filters";
import { authorize, type Resource, refuseHiddenFields } from "./resource";
import { boundTerms, containsTerms, rowidsWithTerms } from "./search";
import { visibilityConditions } from "./visibility";

export interface Order {
  key: SQLiteColumn;
  direction: "asc" | "desc";
}

export function orderBy(table: RecordTable, { key, direction }: Order): SQL {
  return sql`${key} ${sql.raw(direction)}, ${table.id} ${sql.raw(direction)}`;
}

interface ListIndex {
  name: string;
  columns: unknown[];
}

const indexesByTable = new Map<RecordTable, ListIndex[]>();

function listIndexesOf(table: RecordTable): ListIndex[] {
  const indexes =
    indexesByTable.get(table) ??
    getTableConfig(table).indexes.flatMap(({ config }) => (config.name.includes("_by_") ? [config] : []));
  indexesByTable.set(table, indexes);
  return indexes;
}

/** A narrow filter is worth more than the sort order, and the sort order more than a broad filter. */
function worthOf({ columns }: ListIndex, conditions: Condition[], sortKey?: SQLiteColumn): number {
  let worth = 0;
  for (const column of columns) {
    const condition = conditions.find((candidate) => candidate.column === column);
    if (condition && !condition.isWide) worth += condition.isNarrow ? 4 : 1;
    if (column === sortKey) return worth + 3;
    if (!condition) break;
  }
  return worth;
}

/** Without statistics SQLite takes any filter for a narrow one, and would sort a whole status to show 50 rows. */
function indexHint(table: RecordTable, conditions: Condition[], sortKey?: SQLiteColumn): SQL {
  if (conditions.some(({ column }) => column === table.id || column === table.deleted_at)) return sql``;
  const [best] = listIndexesOf(table).toSorted(
    (a, b) => worthOf(b, conditions, sortKey) - worthOf(a, conditions, sortKey),
  );
  return best ? sql`indexed by ${sql.identifier(best.name)}` : sql``;
}

const fewSearchHits = 1000;

interface Matching {
  order?: Order;
  limit?: number;
  also?: Condition;
}

/** What matches a list's query and the actor may see: the one place where reads are narrowed. */
function selectMatching(
  ctx: Ctx,
  resource: Resource,
  query: Query,
  columns: SQL,
  { order, limit = -1, also }: Matching,
): SQL {
  const { table, entity } = resource;
  authorize(ctx, "read", entity);
  refuseHiddenFields(ctx, entity, Object.keys(query));

  const terms = query.q?.trim() ? boundTerms(termsOf(query.q)) : undefined;
  const conditions: Condition[] = [
    query.deleted === "true"
      ? { where: isNotNull(table.deleted_at), column: table.deleted_at, isNarrow: true }
      : { where: isNull(table.deleted_at) },
    also,
    ...visibilityConditions(ctx, entity),
    terms && { where: containsTerms(table.search_text, terms) },
    ...Object.values(resource.filters).map((filter) => filter.condition(query, ctx)),
  ].filter((condition) => condition !== undefined);

  // Given ids, SQLite chooses the index itself, and a plus keeps it from taking that of a broad filter.
  const hasIds = conditions.some(({ column }) => column === table.id);
  const where = and(
    ...conditions.map(({ where, column, isNarrow }) => (hasIds && column && !isNarrow ? sql`+(${where})` : where)),
  );
  const ordered = order ? sql`order by ${orderBy(table, order)}` : sql``;
  const byIndex = sql`select ${columns} from ${table} ${indexHint(table, conditions, order?.key)} where ${where} ${ordered}`;
  if (!terms || conditions.some(({ isNarrow }) => isNarrow)) return sql`${byIndex} limit ${limit}`;

  // A rare word is quickest through the word table, a common one by walking the sort order. One branch gets limit 0.
  const limitIf = (test: string): SQL =>
    sql`limit (select iif(count(*) ${sql.raw(test)} ${fewSearchHits}, ${limit}, 0) from hits)`;
  return sql`
    with hits as materialized (${rowidsWithTerms(resource, terms)} limit ${fewSearchHits})
    select * from (select ${columns} from ${table} not indexed where rowid in hits and ${where} ${ordered} ${limitIf("<")})
    union all
    select * from (${byIndex} ${limitIf(">=")})`;
}

export function matchingRowids(ctx: Ctx, resource: Resource, query: Query, matching: Matching): SQL {
  return selectMatching(ctx, resource, query, sql`rowid`, matching);
}

/** The rows themselves, for a FROM, under their table's name. A sum over many then reads each once, and not twice. */
export function matchingRows(ctx: Ctx, resource: Resource, query: Query, matching: Matching): SQL {
  return sql`(${selectMatching(ctx, resource, query, sql`*`, matching)}) as ${resource.table}`;
}
