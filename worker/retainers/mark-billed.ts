// Ties due items to the invoices that take them. Join it after those invoices' drafts.
import { and, eq, sql } from "drizzle-orm";
import type { Billed } from "../../db/model/retainer-billing";
import { billingPeriods, retainerCharges } from "../../db/schema/retainers";
import { answering, type Effects, join } from "../lib/changes";
import type { Ctx } from "../lib/context";
import { newId } from "../lib/drafts";
import { only } from "../lib/load";
import { insertRows } from "../lib/rows";
import { isOnInvoice, releaseSkipped } from "./billed-rows";
import type { DueItem } from "./due";
import { happening, saveRetainer } from "./save-retainer";

export interface PlacedItem {
  item: DueItem;
  invoice_id: string;
}

/** A draft that billed these extras may be restored from the trash at this moment, which no revision counts. */
function billOnce(ctx: Ctx, { retainer, belongs_to, extra }: DueItem): Effects {
  if (!extra) return {};
  const same = and(
    eq(retainerCharges.subscription_id, retainer.id),
    eq(retainerCharges.period_start, belongs_to),
    eq(retainerCharges.deliverable, extra.deliverable),
  );
  const billed = sql`select coalesce(sum(quantity), 0) from ${retainerCharges} where ${same} and ${isOnInvoice(retainerCharges)}`;
  return {
    guards: [{ name: "extras_unbilled", holds: sql`(${billed}) = ${extra.billed_before}` }],
    statements: releaseSkipped(ctx, retainerCharges, same),
  };
}

export function billedBy(placed: readonly PlacedItem[]): Billed[] {
  return placed.flatMap(({ item: { kind, belongs_to, amount } }) =>
    kind === "extra" ? [] : [{ kind, period_start: belongs_to, amount, is_skipped: false }],
  );
}

/** The rows and the history. The caller saves the retainers, which is what keeps anything from being billed twice. */
export function recordBills(ctx: Ctx, placed: readonly PlacedItem[]): Effects {
  const rows = placed.map(({ item, invoice_id }) => ({
    ...item.extra,
    id: newId(),
    kind: item.kind,
    subscription_id: item.retainer.id,
    invoice_id,
    invoice_line_id: only(item.lines).id,
    period_start: item.belongs_to,
    start_date: item.kind === "period" ? item.belongs_to : item.period_start,
    end_date: item.period_end,
    amount: item.amount,
  }));
  return join(answering(null), ...placed.map(({ item }) => billOnce(ctx, item)), {
    statements: [
      ...insertRows(
        ctx,
        billingPeriods,
        rows.filter(({ kind }) => kind === "period"),
      ),
      ...insertRows(
        ctx,
        retainerCharges,
        rows.filter(({ kind }) => kind !== "period"),
      ),
    ],
    occurrences: placed.map(({ item }) =>
      happening(item.retainer, `${item.kind}_billed`, { from_date: item.period_start }),
    ),
  });
}

/** The items must come from one `readDue` inside the verb: if anyone bills them first, the verb runs again. */
export function markBilled(ctx: Ctx, placed: readonly PlacedItem[]): Effects {
  const saved = [...Map.groupBy(placed, ({ item }) => item.retainer)].map(([retainer, own]) =>
    saveRetainer(ctx, { ...retainer, billed: [...retainer.billed, ...billedBy(own)] }),
  );
  return join(answering(null), recordBills(ctx, placed), ...saved);
}
