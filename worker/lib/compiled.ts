// Drizzle takes about as long to write a wide SELECT and read its rows as D1 takes to run it.
// So the queries that most requests send are written once, and their rows read by a list of decoders.
import { Column, type DriverValueDecoder, fillPlaceholders, is, type Query, type SQL, sql } from "drizzle-orm";
import type { SelectResultFields } from "drizzle-orm/query-builders/select.types";
import type { RunnableQuery } from "drizzle-orm/runnable-query";
import { QueryBuilder, type SQLiteColumn, type SQLiteTable } from "drizzle-orm/sqlite-core";
import type { BaseCtx } from "./context";
import { dialect } from "./database";

type Fields = Record<string, SQLiteColumn | SQL.Aliased>;
type Decoder = DriverValueDecoder<unknown, unknown>;

interface Use {
  /** For the placeholders. */
  values?: Record<string, unknown>;
  /** More SQL for the end, if that is not always the same. */
  tail?: SQL;
}

/** Gives a query for `ctx.read`, or for the batch of a commit. */
export type Compiled<Selected extends Fields = Fields> = (
  ctx: BaseCtx,
  use?: Use,
) => RunnableQuery<SelectResultFields<Selected>[], "sqlite">;

function rowReader(fields: Fields): (row: object) => object {
  const decoders = Object.entries(fields).map(([name, field]): [string, Decoder] => [
    name,
    is(field, Column) ? field : (field.sql as SQL & { decoder: Decoder }).decoder,
  ]);
  return (row) => {
    const [cells, record]: [unknown[], Record<string, unknown>] = [Object.values(row), {}];
    for (const [index, [name, decoder]] of decoders.entries())
      record[name] = cells[index] === null ? null : decoder.mapFromDriverValue(cells[index]);
    return record;
  };
}

/** `select <fields> from <table> <rest>`. What varies in `rest` must be a `sql.placeholder`. */
export function compile<Selected extends Fields>(
  fields: Selected,
  table: SQLiteTable,
  rest: SQL = sql``,
): Compiled<Selected> {
  const readRow = rowReader(fields);
  let head: Query | undefined;
  return (ctx, { values = {}, tail } = {}) => {
    head ??= dialect.sqlToQuery(
      sql`${new QueryBuilder()
        .select(fields as Fields)
        .from(table)
        .getSQL()} ${rest}`,
    );
    const end = tail ? dialect.sqlToQuery(tail) : { sql: "", params: [] };
    const query = { sql: head.sql + end.sql, params: [...fillPlaceholders(head.params, values), ...end.params] };
    // All that Drizzle's batch asks of a query.
    const prepared = {
      stmt: ctx.env.DB.prepare(query.sql),
      getQuery: () => query,
      mapResult: ({ results }: D1Result<object>) => results.map(readRow),
    };
    return { _prepare: () => prepared } as unknown as ReturnType<Compiled<Selected>>;
  };
}

const variants = new WeakMap<object, Map<string, Compiled>>();

/** For a query of which an owner, such as a resource, has a few forms. `variant` must name all that `make` depends on. */
export function compiledFor<Selected extends Fields>(
  owner: object,
  variant: string,
  make: () => Compiled<Selected>,
): Compiled<Selected> {
  const known = variants.get(owner) ?? new Map<string, Compiled>();
  variants.set(owner, known);
  if (!known.has(variant)) known.set(variant, make() as Compiled);
  return known.get(variant) as Compiled<Selected>;
}
