// The one way in which rows with `billedColumns` are billed at most once.
import { and, eq, type SQL, sql } from "drizzle-orm";
import { columnsOf } from "../../db/schema/entity-tables";
import { invoices, releasedRows } from "../../db/schema/invoices";
import { billingPeriods } from "../../db/schema/retainers";
import { timeEntries } from "../../db/schema/time";
import type { Effects, Guard } from "./changes";
import type { BaseCtx } from "./context";
import { isAmong, jsonChunks, type Statement } from "./database";
import { conflict } from "./problems";

const billables = {
  time_entries: { table: timeEntries, isReleased: true },
  // A period keeps pointing at its removed line or trashed draft, which is what "skipped" means.
  billing_periods: { table: billingPeriods, isReleased: false },
} as const;

type Source = keyof typeof billables;
type BillableTable = (typeof billables)[Source]["table"];
const sources = Object.keys(billables) as Source[];

/** The ids of the rows that one line bills, by their table. */
export type Claims = Partial<Record<Source, readonly string[]>>;

export interface ClaimingLine {
  invoice_id: string;
  line_id: string;
  claims: Claims;
}

function isLive(table: BillableTable): SQL {
  const { deleted_at } = columnsOf(table);
  return deleted_at ? sql`${deleted_at} is null` : sql`true`;
}

/** Marks the rows as billed. If someone else was quicker, the verb runs again, so it must read only unbilled rows. */
export function claimRows(ctx: BaseCtx, lines: readonly ClaimingLine[]): Effects {
  const portions = sources.flatMap((source) => {
    const rows = lines.flatMap(({ invoice_id, line_id, claims }) =>
      (claims[source] ?? []).map((id) => [id, invoice_id, line_id]),
    );
    if (new Set(rows.map(([id]) => id)).size < rows.length) throw new Error(`Two lines claim one row of ${source}.`);
    return jsonChunks(rows).map((chunk) => ({ table: billables[source].table, chunk }));
  });
  return {
    guards: portions.map(({ table, chunk }) => ({
      name: "not_yet_billed",
      holds: sql`not exists (select 1 from json_each(${chunk}) as given where not exists (
        select 1 from ${table} where ${table.id} = given.value ->> 0 and +${table.invoice_id} is null and ${isLive(table)}))`,
    })),
    statements: portions.map(({ table, chunk }) =>
      ctx.db
        .update(table)
        .set({ invoice_id: sql`given.value ->> 1`, invoice_line_id: sql`given.value ->> 2` })
        .from(sql`json_each(${chunk}) as given`)
        .where(sql`${table.id} = given.value ->> 0`),
    ),
  };
}

function isOnLiveLine(row: BillableTable | typeof releasedRows, invoiceIds: readonly string[]): SQL {
  return sql`${row.invoice_id} || ${row.invoice_line_id} in (
    select draft.id || (line.value ->> 'id') from ${invoices} as draft, json_each(draft.lines) as line
    where ${isAmong(sql`draft.id`, invoiceIds)} and draft.deleted_at is null)`;
}

/** After these drafts were written: frees the rows of lines that are gone, and takes back those of lines that are back. */
export function followLines(ctx: BaseCtx, invoiceIds: readonly string[]): Statement[] {
  if (!invoiceIds.length) return [];
  return sources
    .filter((source) => billables[source].isReleased)
    .flatMap((source) => {
      const { table } = billables[source];
      const version = columnsOf(table).updated_at ?? sql`null`;
      const lostItsLine = sql`${isAmong(table.invoice_id, invoiceIds)} and ${isLive(table)} and not ${isOnLiveLine(table, invoiceIds)}`;
      const released = and(isAmong(releasedRows.invoice_id, invoiceIds), eq(releasedRows.source, source));
      return [
        ctx.db
          .insert(releasedRows)
          .select(
            sql`select ${table.invoice_id}, ${table.invoice_line_id}, ${source}, ${table.id}, ${version} from ${table} where ${lostItsLine}`,
          ),
        ctx.db.update(table).set({ invoice_id: null, invoice_line_id: null }).where(lostItsLine),
        ctx.db
          .update(table)
          .set({ invoice_id: sql`${releasedRows.invoice_id}`, invoice_line_id: sql`${releasedRows.invoice_line_id}` })
          .from(releasedRows)
          .where(
            sql`${released} and ${isOnLiveLine(releasedRows, invoiceIds)} and ${table.id} = ${releasedRows.row_id}
              and +${table.invoice_id} is null and ${isLive(table)} and ${version} is ${releasedRows.row_updated_at}`,
          ),
        ctx.db.delete(releasedRows).where(
          sql`${released} and exists (select 1 from ${table} where ${table.id} = ${releasedRows.row_id}
            and +${table.invoice_id} = ${releasedRows.invoice_id} and ${table.invoice_line_id} = ${releasedRows.invoice_line_id})`,
        ),
      ];
    });
}

/** A line that could not take all its rows back would bill them a second time. */
export function linesHaveTheirRows(invoiceIds: readonly string[]): Guard {
  return {
    name: "lines_have_their_rows",
    holds: sql`not exists (select 1 from ${releasedRows}
      where ${isAmong(releasedRows.invoice_id, invoiceIds)} and ${isOnLiveLine(releasedRows, invoiceIds)})`,
    problem: conflict(
      "billed_since",
      "This cannot be brought back: some of the time on it has since been changed or put on another invoice.",
    ),
    afterWrites: true,
  };
}

/** Holds while no line of these invoices bills a row. */
export function billsNothing(invoiceIds: readonly string[]): SQL {
  const tests = sources.map((source) => {
    const { table } = billables[source];
    return sql`not exists (select 1 from ${table}
      where ${isAmong(table.invoice_id, invoiceIds)} and ${isLive(table)} and ${isOnLiveLine(table, invoiceIds)})`;
  });
  return sql.join(tests, sql` and `);
}
