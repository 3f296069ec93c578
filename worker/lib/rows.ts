// Statements for any number of rows. Each takes its rows as one JSON parameter, since D1 binds at most 100.
import { type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn, SQLiteTable } from "drizzle-orm/sqlite-core";
import { fieldOf } from "../../db/model/entities";
import { columnOf, columnsOf } from "../../db/schema/entity-tables";
import type { BaseCtx } from "./context";
import { jsonChunks, type Statement } from "./database";

type TableWithId = SQLiteTable & { id: SQLiteColumn };

function encode(rows: readonly object[], columns: SQLiteColumn[], defaults: object = {}): string[] {
  const encodeValue = (row: object, column: SQLiteColumn): unknown => {
    const value = fieldOf(column.name in row ? row : defaults, column.name);
    return value == null ? null : column.mapToDriverValue(value);
  };
  return jsonChunks(rows.map((row) => columns.map((column) => encodeValue(row, column))));
}

function cellAt(index: number): string {
  return `given.value ->> ${index}`;
}

function cell(index: number): SQL {
  return sql.raw(cellAt(index));
}

export function storedColumns(table: SQLiteTable): SQLiteColumn[] {
  return Object.values(columnsOf(table)).filter((column) => !column.generated);
}

const defaultsByTable = new Map<SQLiteTable, Readonly<Record<string, unknown>>>();

export function defaultsOf(table: SQLiteTable): Readonly<Record<string, unknown>> {
  const defaults =
    defaultsByTable.get(table) ??
    Object.fromEntries(storedColumns(table).map((column) => [column.name, column.default ?? null]));
  defaultsByTable.set(table, defaults);
  return defaults;
}

export function insertRows(
  ctx: BaseCtx,
  table: SQLiteTable,
  rows: readonly object[],
  { skipExisting = false } = {},
): Statement[] {
  const columns = storedColumns(table);
  const cells = sql.raw(columns.map((_, index) => cellAt(index)).join(", "));
  return encode(rows, columns, defaultsOf(table)).map((chunk) => {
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
