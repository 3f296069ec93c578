// An invoice's balance is worked out by SQL from its payments and credit notes, in the batch that changes either.
import { sql } from "drizzle-orm";
import type { Invoice } from "../../db/model/invoices";
import { formatMoney } from "../../db/model/money";
import type { Payment } from "../../db/model/payments";
import { payments, invoices as table } from "../../db/schema/invoices";
import type { Guard, Occurrence, RecordChange } from "../lib/changes";
import type { Ctx } from "../lib/context";
import { isAmong, type Statement } from "../lib/database";
import { conflict } from "../lib/problems";

export function recomputeBalances(ctx: Ctx, ids: readonly string[]): Statement[] {
  if (!ids.length) return [];
  const paid = sql`${table.paid_before_import} + (select coalesce(sum(${payments.amount}), 0) from ${payments}
    where ${payments.invoice_id} = ${table.id} and ${payments.deleted_at} is null)`;
  const credited = sql`(select coalesce(sum(note.total), 0) from ${table} as note
    where note.credited_invoice_id = ${table.id} and +note.status != 'draft' and note.deleted_at is null)`;
  const balance = sql`${table.total} - ${table.paid_total} - ${table.credited_total}`;
  const status = sql`case when ${balance} > 0 then 'issued' when ${table.credited_total} = ${table.total} then 'credited' else 'paid' end`;
  const which = isAmong(table.id, ids);
  return [
    ctx.db.update(table).set({ paid_total: paid, credited_total: credited, updated_at: ctx.now }).where(which),
    ctx.db.update(table).set({ balance, status }).where(which),
  ];
}

export function balancesHold(ids: readonly string[]): Guard[] {
  if (!ids.length) return [];
  const none = (name: "balance" | "paid_total", code: string, detail: string): Guard => ({
    name: code,
    holds: sql`not exists (select 1 from ${table} where ${isAmong(table.id, ids)} and +${table[name]} < 0)`,
    problem: conflict(code, detail),
    afterWrites: true,
  });
  return [
    none("balance", "exceeds_balance", "Payments and credits would come to more than the invoice's total."),
    none("paid_total", "exceeds_paid", "More would be refunded than was paid."),
  ];
}

/** A payment, a refund or a credit. */
type Settlement = Pick<Payment, "invoice_id" | "invoice_name" | "amount" | "currency">;

/** The credits that these changes issue. */
export function creditedBy(changes: RecordChange<Invoice>[]): Settlement[] {
  return changes.flatMap(({ action, after: { credited_invoice_id, credited_invoice_name, total, currency } }) =>
    action === "issued" && credited_invoice_id
      ? [{ invoice_id: credited_invoice_id, invoice_name: credited_invoice_name, amount: total, currency }]
      : [],
  );
}

/** A line in the history of the invoice whose balance it moves. */
export function toldToInvoice(ctx: Ctx, action: string, settlement: Settlement): Occurrence {
  const { invoice_id: id, invoice_name, amount, currency } = settlement;
  return {
    subject: { entity: "invoice", id, name: invoice_name ?? "", client_id: null, project_id: null },
    action,
    changes: { detail: { from: null, to: formatMoney(Math.abs(amount), currency, ctx.workspace.locale) } },
  };
}
