// The rows that tie periods, upgrades and extras to their invoice lines.
import { and, not, type SQL, sql } from "drizzle-orm";
import { getTableName } from "drizzle-orm/table";
import { invoices, releasedRows } from "../../db/schema/invoices";
import type { billingPeriods, retainerCharges } from "../../db/schema/retainers";
import type { Ctx } from "../lib/context";
import type { Statement } from "../lib/database";

export type BilledTable = typeof billingPeriods | typeof retainerCharges;

/** False once the row's draft is in the trash, or its line is off the draft. */
export function isOnInvoice(table: BilledTable): SQL {
  return sql`(exists (select 1 from ${invoices} as invoice
    where invoice.id = ${table.invoice_id} and +invoice.deleted_at is null and (+invoice.status != 'draft'
      or exists (select 1 from json_each(invoice.lines) as line where line.value ->> 'id' = ${table.invoice_line_id}))))`;
}

/** Frees what lost its line to be billed again. Its old draft can then not be restored, which would bill it twice. */
export function releaseSkipped(ctx: Ctx, table: BilledTable, where: SQL | undefined): Statement[] {
  const isSkipped = and(where, not(isOnInvoice(table)));
  return [
    ctx.db.insert(releasedRows).select(
      sql`select ${table.invoice_id}, ${table.invoice_line_id}, ${getTableName(table)}, ${table.id}, null
          from ${table} where ${isSkipped}`,
    ),
    ctx.db.delete(table).where(isSkipped),
  ];
}
