// Paging for tables whose rows are numbered as they are written.
import { desc, lt, type SQL } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import { z } from "zod";
import type { Page } from "../../db/model/fields";
import { limits } from "../../db/model/limits";
import { badCursor, pagingParams } from "./list";

export const Paging = z.strictObject(pagingParams).partial();
export type Paging = z.infer<typeof Paging>;

interface SequencePage {
  where: SQL | undefined;
  order: SQL;
  /** One more than the page holds, which tells whether there is another. */
  limit: number;
  of: <Row extends { sequence: number }>(rows: Row[]) => Page<Row>;
}

export function newestFirst(sequence: SQLiteColumn, { cursor, limit }: Paging): SequencePage {
  if (cursor && !/^\d{1,15}$/.test(cursor)) throw badCursor();
  const size = Number(limit ?? limits.defaultPageSize);
  return {
    where: cursor ? lt(sequence, Number(cursor)) : undefined,
    order: desc(sequence),
    limit: size + 1,
    of: (rows) => ({
      items: rows.slice(0, size),
      next_cursor: rows.length > size ? String(rows[size - 1]?.sequence) : null,
    }),
  };
}
