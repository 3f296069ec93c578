// Drafts that their retainer no longer stands behind, since it was ended, paused, made cheaper or deleted after them.
import { and, eq, inArray, or, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { formatMoney } from "../../db/model/money";
import { overbilledIn } from "../../db/model/retainer-billing";
import { invoices } from "../../db/schema/invoices";
import { billingPeriods, retainerCharges, subscriptions } from "../../db/schema/retainers";
import type { Ctx } from "../lib/context";
import { computed } from "../lib/database";
import { type BilledTable, isOnInvoice } from "./billed-rows";
import { type Retainer, readRetainers } from "./read-retainers";

function objectionOf(ctx: Ctx, retainer: Retainer | undefined, periodStart: string): string | undefined {
  if (!retainer) return "Its retainer is in the trash. Delete the draft, or issue it from its own page.";
  const billed = retainer.billed
    .filter(({ period_start, is_skipped }) => period_start === periodStart && !is_skipped)
    .reduce((total, { amount }) => total + amount, 0);
  const excess = overbilledIn(retainer, periodStart, billed);
  if (!excess) return undefined;
  const amount = formatMoney(excess, retainer.currency, ctx.workspace.locale);
  return `Its period comes to ${amount} more than its retainer now asks. Delete the draft, or correct and issue it on its own page.`;
}

/** What is wrong with each, by its id. `isDraft` is a condition on the table of invoices. One trip. */
export async function readOutdatedDrafts(ctx: Ctx, isDraft: SQL | undefined): Promise<ReadonlyMap<string, string>> {
  const drafts = ctx.db.select({ id: invoices.id }).from(invoices).where(isDraft);
  const sources: [BilledTable, SQLWrapper, SQL | undefined][] = [
    [billingPeriods, billingPeriods.start_date, inArray(billingPeriods.invoice_id, drafts)],
    [
      retainerCharges,
      retainerCharges.period_start,
      and(inArray(retainerCharges.invoice_id, drafts), eq(retainerCharges.kind, "upgrade")),
    ],
  ];
  const hasDraft = sources.map(([table, , where]) =>
    inArray(subscriptions.id, ctx.db.select({ id: table.subscription_id }).from(table).where(where)),
  );
  const [retainers, ...drafted] = await Promise.all([
    readRetainers(ctx, or(...hasDraft)),
    ...sources.map(([table, periodStart, where]) =>
      ctx.read(
        ctx.db
          .select({
            invoice_id: table.invoice_id,
            subscription_id: table.subscription_id,
            period_start: computed<string>("period_start", sql`${periodStart}`),
          })
          .from(table)
          .where(and(where, isOnInvoice(table))),
      ),
    ),
  ]);
  const byId = new Map(retainers.map((retainer) => [retainer.id, retainer]));
  return new Map(
    drafted.flat().flatMap(({ invoice_id, subscription_id, period_start }) => {
      const objection = objectionOf(ctx, byId.get(subscription_id), period_start);
      return invoice_id && objection ? [[invoice_id, objection] as const] : [];
    }),
  );
}
