import { eq, sql } from "drizzle-orm";
import { sameFigureIn } from "../../db/model/money";
import { laterOf } from "../../db/model/retainer-months";
import type { Subscription } from "../../db/model/subscriptions";
import { billingPeriods, retainerCharges, subscriptions as table } from "../../db/schema/retainers";
import { answering, type Changes, type Effects, join } from "../lib/changes";
import type { Ctx } from "../lib/context";
import { isAmong } from "../lib/database";
import { differing } from "../lib/drafts";
import { readLinkTargets } from "../lib/links";
import { readBack } from "../lib/load";
import { conflict } from "../lib/problems";
import { type Edit, refuseStale } from "../lib/records";
import { authorize } from "../lib/resource";
import { isOnInvoice, releaseSkipped } from "./billed-rows";
import { replaceTerms } from "./change-terms";
import { checkRetainer, ownersIn } from "./check-retainer";
import { loadRetainers, packageOf, type Retainer, readPackagesOf } from "./read-retainers";
import { saveRetainer } from "./save-retainer";
import { subscriptions } from "./subscriptions";

/** They decide what its periods are, and what their amounts mean. */
const billingBasis = ["interval", "prorate_first_period", "currency"] as const;

/** Billing starts afresh, which it can only while no invoice is left of it. */
function rebase(ctx: Ctx, retainer: Retainer, values: Partial<Subscription>, field: string): Effects {
  const message = "This retainer has invoices. Delete its drafts first, or end it and start a new one.";
  const { currency = retainer.currency } = values;
  const inCurrency = (amount: number): number => sameFigureIn(amount, retainer.currency, currency);
  const terms = retainer.terms.map((term) => ({ ...term, price: inCurrency(term.price) }));
  const own_deliverables =
    values.own_deliverables ??
    retainer.own_deliverables.map((own) => ({ ...own, extra_price: own.extra_price && inCurrency(own.extra_price) }));
  const tables = [billingPeriods, retainerCharges];
  return join(
    answering(null, {
      guards: tables.map((billed) => ({
        name: "not_billed",
        holds: sql`not exists (select 1 from ${billed} where subscription_id = ${retainer.id} and ${isOnInvoice(billed)})`,
        problem: conflict("already_billed", message, { fields: { [field]: message } }),
      })),
      statements: [
        ...tables.flatMap((billed) => releaseSkipped(ctx, billed, eq(billed.subscription_id, retainer.id))),
        ...replaceTerms(ctx, { id: retainer.id, terms }),
      ],
    }),
    saveRetainer(ctx, { ...retainer, terms, billed: [] }, { ...values, own_deliverables }),
  );
}

export async function updateSubscriptions(
  ctx: Ctx,
  edits: readonly Edit<Subscription>[],
): Promise<Changes<Subscription[]>> {
  authorize(ctx, "update", "subscription");
  const ids = edits.map(({ id }) => id);
  const [retainers, packages, activeOwners] = await Promise.all([
    loadRetainers(ctx, ids),
    readPackagesOf(ctx, isAmong(table.id, ids)),
    readLinkTargets(ctx, "task", edits.flatMap(ownersIn)),
  ]);
  const effects = retainers.map((before, index): Effects => {
    const edit = edits[index] as Edit<Subscription>;
    refuseStale<Subscription>(subscriptions, before, edit);
    const { expected: _, bill_from, work_from, ...wanted } = edit;
    const values = differing<Subscription>(before, {
      ...wanted,
      bill_from: bill_from && laterOf(bill_from, before.start_date),
      work_from: work_from && laterOf(work_from, before.start_date),
    });
    if (!Object.keys(values).length) return {};
    const servicePackage = packageOf(packages, before.package_id);
    checkRetainer(ctx, { before, after: { ...before, ...values }, values, servicePackage, activeOwners });
    const basis = billingBasis.find((field) => field in values);
    return basis ? rebase(ctx, before, values, basis) : saveRetainer(ctx, before, values);
  });
  return join({ answer: readBack(ctx, subscriptions, ids) }, ...effects);
}
