// Statements for any number of rows. Each takes its rows as one JSON parameter, since D1 binds at most 100.
import { type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn, SQLiteTable } from "drizzle-orm/sqlite-core";
import { fieldOf } from "../../db/model/entities";
import { columnOf, columnsOf } from "../../db/schema/entity-tables";
import type { BaseCtx } from "./context";
import { jsonChunks, type Statement } from "./database";

type TableWithId = SQLiteTable & { id: SQLiteColumn };

function encode(rows: readonly object[], columns: SQLiteColumn[]): string[] {
  const encodeValue = (column: SQLiteColumn, value: unknown): unknown =>
    value == null ? null : column.mapToDriverValue(value);
  return jsonChunks(rows.map((row) => columns.map((column) => encodeValue(column, fieldOf(row, column.name)))));
}

function cell(index: number): SQL {
  return sql.raw(`given.value ->> ${index}`);
}

export function storedColumns(table: SQLiteTable): SQLiteColumn[] {
  return Object.values(columnsOf(table)).filter((column) => !column.generated);
}

export function defaultsOf(table: SQLiteTable): Record<string, unknown> {
  return Object.fromEntries(storedColumns(table).map((column) => [column.name, column.default ?? null]));
}

export function insertRows(
  ctx: BaseCtx,
  table: SQLiteTable,
  rows: readonly object[],
  { skipExisting = false } = {},
): Statement[] {
  const columns = storedColumns(table);
  const cells = sql.join(
    columns.map((_, index) => cell(index)),
    sql`, `,
  );
  const defaults = defaultsOf(table);
  return encode(
    rows.map((row) => ({ ...defaults, ...row })),
    columns,
  ).map((chunk) => {
    const insert = ctx.db.insert(table).select(sql`select ${cells} from json_each(${chunk}) as given where true`);
    return skipExisting ? insert.onConflictDoNothing() : insert;
  });
}

export function updateRows(ctx: BaseCtx, table: TableWithId, fields: string[], rows: readonly object[]): Statement[] {
  const assignments = Object.fromEntries(fields.map((field, index) => [field, cell(index + 1)]));
  return encode(
    rows,
    ["id", ...fields].map((field) => columnOf(table, field)),
  ).map((chunk) =>
    ctx.db
      .update(table)
      .set(assignments)
      .from(sql`json_each(${chunk}) as given`)
      .where(sql`${table.id} = ${cell(0)}`),
  );
}

/** Conditions that hold while the stored rows still have these values in these fields. */
export function rowsStillAre(table: TableWithId, fields: string[], rows: readonly object[]): SQL[] {
  const columns = ["id", ...fields].map((field) => columnOf(table, field));
  const same = sql.join(
    columns.map((column, index) => sql`${column} is ${cell(index)}`),
    sql` and `,
  );
  return encode(rows, columns).map(
    (chunk) =>
      sql`not exists (select 1 from json_each(${chunk}) as given where not exists (select 1 from ${table} where ${same}))`,
  );
}
