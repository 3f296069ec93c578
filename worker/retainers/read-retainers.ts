// Retainers with all that their rules need, in one trip.
import { and, getTableColumns, isNull, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { Billed } from "../../db/model/retainer-billing";
import type { ServicePackage } from "../../db/model/services";
import type { Subscription } from "../../db/model/subscriptions";
import {
  billingPeriods,
  retainerCharges,
  subscriptionTerms,
  subscriptions as table,
  workPeriods,
} from "../../db/schema/retainers";
import { servicePackages } from "../../db/schema/services";
import { type Ctx, today } from "../lib/context";
import { computed, isAmong } from "../lib/database";
import { only } from "../lib/load";
import { notFound } from "../lib/problems";
import { authorize } from "../lib/resource";
import { type BilledTable, isOnInvoice } from "./billed-rows";
import { subscriptions } from "./subscriptions";

export type WorkPeriodRow = typeof workPeriods.$inferSelect;

export interface Retainer extends Subscription {
  revision: number;
  billed: Billed[];
  /** In order. Those that are over come without `made`. */
  periods: WorkPeriodRow[];
}

/** The ids of the retainers, outside the trash, that meet a condition on their table. */
export function retainerIds(where: SQL | undefined): SQL {
  return sql`(select ${table.id} from ${table} where ${and(where, isNull(table.deleted_at))})`;
}

function readBilled(
  ctx: Ctx,
  billed: BilledTable,
  periodStart: SQLWrapper,
  where: SQL,
): Promise<(Omit<Billed, "kind"> & { subscription_id: string })[]> {
  const { subscription_id, amount } = billed;
  const period_start = computed<string>("period_start", sql`${periodStart}`);
  const is_skipped = sql`(not ${isOnInvoice(billed)})`.mapWith(Boolean).as("is_skipped");
  return ctx.read(ctx.db.select({ subscription_id, period_start, amount, is_skipped }).from(billed).where(where));
}

export async function readRetainers(ctx: Ctx, where: SQL | undefined): Promise<Retainer[]> {
  authorize(ctx, "read", "subscription");
  const ids = retainerIds(where);
  const made = computed<string>("made", sql`iif(${workPeriods.end_date} < ${today(ctx)}, '[]', ${workPeriods.made})`);
  const [rows, periodBills, upgrades, periods] = await Promise.all([
    ctx.read(
      ctx.db
        .select({ ...subscriptions.selection, revision: table.revision })
        .from(table)
        .where(and(where, isNull(table.deleted_at))),
    ),
    readBilled(ctx, billingPeriods, billingPeriods.start_date, sql`${billingPeriods.subscription_id} in ${ids}`),
    readBilled(
      ctx,
      retainerCharges,
      retainerCharges.period_start,
      sql`${retainerCharges.subscription_id} in ${ids} and ${retainerCharges.kind} = 'upgrade'`,
    ),
    ctx.read(
      ctx.db
        .select({ ...getTableColumns(workPeriods), made })
        .from(workPeriods)
        .where(sql`${workPeriods.subscription_id} in ${ids}`)
        .orderBy(workPeriods.subscription_id, workPeriods.start_date),
    ),
  ]);
  const billed = Map.groupBy(
    [
      ...periodBills.map((row) => ({ ...row, kind: "period" as const })),
      ...upgrades.map((row) => ({ ...row, kind: "upgrade" as const })),
    ],
    ({ subscription_id }) => subscription_id,
  );
  const periodsOf = Map.groupBy(periods, ({ subscription_id }) => subscription_id);
  return (rows as (Subscription & { revision: number })[]).map((row) => ({
    ...row,
    billed: billed.get(row.id) ?? [],
    periods: (periodsOf.get(row.id) ?? []).map((period) => ({ ...period, made: JSON.parse(period.made) })),
  }));
}

/** In the order of the ids. */
export async function loadRetainers(ctx: Ctx, ids: readonly string[]): Promise<Retainer[]> {
  const found = new Map((await readRetainers(ctx, isAmong(table.id, ids))).map((retainer) => [retainer.id, retainer]));
  return ids.map((id) => {
    const retainer = found.get(id);
    if (!retainer) throw notFound("retainer");
    return retainer;
  });
}

export async function loadRetainer(ctx: Ctx, id: string): Promise<Retainer> {
  return only(await loadRetainers(ctx, [id]));
}

export type Packages = ReadonlyMap<string, ServicePackage>;

export async function readPackages(ctx: Ctx, where: SQL): Promise<Packages> {
  const rows = await ctx.read(ctx.db.select().from(servicePackages).where(where));
  return new Map(rows.map((row) => [row.id, row]));
}

/** Every package that the retainers have been on. One in the trash goes on serving them. */
export function readPackagesOf(ctx: Ctx, where: SQL | undefined): Promise<Packages> {
  return readPackages(
    ctx,
    sql`${servicePackages.id} in (select ${subscriptionTerms.package_id} from ${subscriptionTerms}
      where ${subscriptionTerms.subscription_id} in ${retainerIds(where)})`,
  );
}

export function packageOf(packages: Packages, id: string): ServicePackage {
  const found = packages.get(id);
  if (!found) throw notFound("service package");
  return found;
}
