import { eq, isNotNull, isNull, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { type IndexBuilder, index, integer, type SQLiteColumn, type SQLiteTable, text } from "drizzle-orm/sqlite-core";
import { type Vocabulary, valuesOf } from "../model/vocabulary";

/** What the table of every entity has. */
export const recordColumns = {
  id: text().primaryKey(),
  name: text().notNull(),
  search_text: text().notNull(),
  user_id: text(),
  created_at: text().notNull(),
  updated_at: text().notNull(),
  deleted_at: text(),
  /** The record whose deletion took this one along, and whose restoring brings it back. */
  deleted_with: text(),
};

export type RecordColumns = Record<keyof typeof recordColumns, SQLiteColumn>;

/** What the table of every kind of private link has. Each gets its own, since a unique column names its index. */
export const privateLinkColumns = () => ({
  token_hash: text().notNull().unique(),
  /** Encrypted, so that the same link can be shown and mailed again. */
  sealed_token: text().notNull(),
  created_at: text().notNull(),
});

/** Stands in for a missing day, so that it sorts last and a cursor can hold it. */
export const noDay = "9999-12-31";

export const dayKey = (field: string): ReturnType<ReturnType<typeof text>["generatedAlwaysAs"]> =>
  text().generatedAlwaysAs(sql.raw(`coalesce(${field}, '${noDay}')`));

/** Sorts a field in the order of its vocabulary. */
export function rankOf(
  field: string,
  vocabulary: Vocabulary,
): ReturnType<ReturnType<typeof integer>["generatedAlwaysAs"]> {
  const cases = valuesOf(vocabulary).map((value, rank) => `when '${value}' then ${rank}`);
  const rank: SQL = sql.raw(`case ${field} ${cases.join(" ")} else 99 end`);
  return integer().generatedAlwaysAs(rank);
}

/** True of every row. A query needs it to get past `project_closed` in an index, if the table has that. */
export function inAnyProject(table: SQLiteTable, alias: SQLWrapper = table): SQL {
  return "project_closed" in table ? sql`${alias}.project_closed in (0, 1)` : sql`true`;
}

/**
 * One index for each way of listing a table: its filter columns, then its sort key.
 * They leave out the trash, which has an index of its own.
 */
export function listIndexes(
  tableName: string,
  table: RecordColumns & { client_id?: SQLiteColumn; project_closed?: SQLiteColumn },
  ways: [SQLiteColumn, ...SQLiteColumn[]][],
): IndexBuilder[] {
  const { created_at, updated_at, search_text, project_closed } = table;
  const standard: typeof ways = [
    [created_at],
    [updated_at],
    project_closed ? [project_closed, search_text] : [search_text],
  ];
  // What a freelancer's search goes through.
  const scoped: typeof ways = table.client_id ? [[table.client_id, search_text]] : [];
  const named = new Map(
    [...standard, ...ways, ...scoped].map((columns) => [columns.map(({ name }) => name).join("_"), columns]),
  );
  return [
    ...[...named].map(([name, columns]) =>
      index(`${tableName}_by_${name}`)
        .on(...columns, table.id)
        .where(isNull(table.deleted_at)),
    ),
    index(`${tableName}_deleted_with`).on(table.deleted_with).where(isNotNull(table.deleted_with)),
    index(`${tableName}_trash`).on(table.deleted_at, table.id).where(isNotNull(table.deleted_at)),
    index(`${tableName}_trash_roots`).on(table.deleted_at, table.id).where(eq(table.deleted_with, table.id)),
  ];
}
