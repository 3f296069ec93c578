import { type SQL, sql } from "drizzle-orm";
import { type FigureName, type FigureRow, figureRows } from "../../db/model/figures";
import type { Period } from "../../db/model/periods";
import type { Ctx } from "../lib/context";
import { type Report, selectRows } from "../lib/report";

export type Reports<Names extends FigureName> = { [Name in Names]: Report<FigureRow<Name>> };

/** A report's rows, from a query that has a column for each of their fields. */
export function readFigures<Name extends FigureName>(
  ctx: Ctx,
  name: Name,
  query: SQL,
  order?: SQL,
): Promise<FigureRow<Name>[]> {
  return selectRows(ctx, Object.keys(figureRows[name].shape), query, order);
}

/** A column that looks up the name of the row's client. */
export const clientName = sql`(select name from clients where id = client_id) as client_name`;

/** Columns that look up the row's package. */
export const packageNames = sql`(select name from service_packages where id = package_id) as package_name,
  (select category from service_packages where id = package_id) as service`;

export function within(column: SQL, { from, to }: Period): SQL {
  return sql`${column} between ${from} and ${to}`;
}
