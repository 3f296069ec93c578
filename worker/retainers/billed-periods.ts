// What a retainer has billed, and billing a skipped period after all.
import { and, eq, type SQL, sql } from "drizzle-orm";
import { billingPeriodOn, overbilledIn } from "../../db/model/retainer-billing";
import type { BilledPeriod } from "../../db/model/retainer-periods";
import type { Subscription } from "../../db/model/subscriptions";
import { invoices } from "../../db/schema/invoices";
import { billingPeriods, retainerCharges } from "../../db/schema/retainers";
import type { Changes } from "../lib/changes";
import { type Ctx, today } from "../lib/context";
import { computed } from "../lib/database";
import { load } from "../lib/load";
import { type BilledTable, isOnInvoice, releaseSkipped } from "./billed-rows";
import { answerWith, loadToChange } from "./change-terms";
import { happening, saveRetainer } from "./save-retainer";
import { subscriptions } from "./subscriptions";

type Row = Omit<BilledPeriod, "overbilled"> & { period_start: string; credited: number };

function readRows(ctx: Ctx, table: BilledTable, id: string, kind: SQL, periodStart: SQL): Promise<Row[]> {
  const status = sql`iif(${invoices.status} = 'issued' and ${invoices.due_date} < ${today(ctx)}, 'overdue', ${invoices.status})`;
  const credited = sql`select coalesce(sum(note.total - note.tax_total), 0) from ${invoices} as note
    where note.credited_invoice_id = ${table.invoice_id} and note.deleted_at is null and +note.status != 'draft'`;
  return ctx.read(
    ctx.db
      .select({
        id: table.id,
        kind: computed<Row["kind"]>("kind", kind),
        period_start: computed<string>("period_start", periodStart),
        start_date: table.start_date,
        end_date: table.end_date,
        amount: table.amount,
        is_skipped: sql`(not ${isOnInvoice(table)})`.mapWith(Boolean).as("is_skipped"),
        invoice_id: table.invoice_id,
        invoice_number: invoices.number,
        invoice_status: computed<Row["invoice_status"]>("invoice_status", status),
        credited: computed<number>("credited", credited),
      })
      .from(table)
      .leftJoin(invoices, eq(invoices.id, table.invoice_id))
      .where(eq(table.subscription_id, id)),
  );
}

/** The newest first. */
export async function listBilledPeriods(ctx: Ctx, id: string): Promise<BilledPeriod[]> {
  const [retainer, periods, charges] = await Promise.all([
    load(ctx, subscriptions, id),
    readRows(ctx, billingPeriods, id, sql`'period'`, sql`${billingPeriods.start_date}`),
    readRows(ctx, retainerCharges, id, sql`${retainerCharges.kind}`, sql`${retainerCharges.period_start}`),
  ]);
  const overbilled = (row: Row): number => {
    const upgrades = charges.filter(
      ({ kind, period_start }) => kind === "upgrade" && period_start === row.period_start,
    );
    const billed = [row, ...upgrades]
      .filter(({ is_skipped }) => !is_skipped)
      .reduce((total, { amount, credited }) => total + amount - credited, 0);
    return overbilledIn(retainer, row.start_date, billed);
  };
  return [...charges.filter(({ kind, is_skipped }) => kind === "upgrade" || !is_skipped), ...periods]
    .map((row) => ({
      ...row,
      ...(row.is_skipped && { invoice_id: null, invoice_status: null }),
      overbilled: row.kind === "period" ? overbilled(row) : 0,
    }))
    .sort((a, b) => b.start_date.localeCompare(a.start_date));
}

/** The period that holds the day is due again, on the terms as they are now. */
export async function unskipPeriod(ctx: Ctx, id: string, day: string): Promise<Changes<Subscription>> {
  const retainer = await loadToChange(ctx, id);
  const start = billingPeriodOn(retainer, day).from;
  const billed = retainer.billed.filter(({ period_start, is_skipped }) => period_start !== start || !is_skipped);
  if (billed.length === retainer.billed.length) return answerWith(ctx, retainer);
  const { subscription_id, kind, period_start } = retainerCharges;
  return answerWith(ctx, retainer, saveRetainer(ctx, { ...retainer, billed }), {
    statements: [
      ...releaseSkipped(
        ctx,
        billingPeriods,
        and(eq(billingPeriods.subscription_id, id), eq(billingPeriods.start_date, start)),
      ),
      ...releaseSkipped(
        ctx,
        retainerCharges,
        and(eq(subscription_id, id), eq(kind, "upgrade"), eq(period_start, start)),
      ),
    ],
    occurrences: [happening(retainer, "unskipped", { from_date: start })],
  });
}
