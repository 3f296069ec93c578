// What retainers have to bill, as invoice lines. Nothing here writes.
import { and, eq, lte, or, type SQL, sql } from "drizzle-orm";
import type { Day } from "../../db/model/days";
import { billsDue, totalOf } from "../../db/model/retainer-billing";
import { retainerLimits } from "../../db/model/subscriptions";
import type { DeliverableKind } from "../../db/model/vocabulary";
import { clients } from "../../db/schema/clients";
import { subscriptions as table } from "../../db/schema/retainers";
import type { Ctx } from "../lib/context";
import { computed } from "../lib/database";
import { lineOfCharge, lineOfExtras, type RetainerLine } from "./invoice-lines";
import { type Packages, packageOf, type Retainer, readPackagesOf, readRetainers, retainerIds } from "./read-retainers";
import { type CountedPeriod, countPeriods } from "./work-periods";

export interface DueItem {
  /** The same from one reading to the next, for as long as the item is due. */
  key: string;
  kind: "period" | "upgrade" | "extra";
  retainer: Retainer;
  /** Whom the work is for. Give this to `draftInvoices`, which finds the payer. */
  client_id: string;
  payer_id: string;
  payer_name: string;
  currency: string;
  period_start: Day;
  period_end: Day;
  /** Without tax. */
  amount: number;
  /** They must keep their ids on the invoice. */
  lines: RetainerLine[];
  /** Why it cannot be billed. */
  problem: string | null;
  /** The start of its billing period, or of an extra's month. */
  belongs_to: Day;
  extra?: { deliverable: DeliverableKind; quantity: number; billed_before: number };
}

export interface Payer {
  payer_id: string;
  payer_name: string;
  problem: string | null;
}

/** By the retainer's id. */
export async function readPayers(ctx: Ctx, where: SQL | undefined): Promise<ReadonlyMap<string, Payer>> {
  const payerId = sql`(select coalesce(brand.payer_id, brand.id) from ${clients} as brand where brand.id = ${table.client_id})`;
  const rows = await ctx.read(
    ctx.db
      .select({
        id: table.id,
        payer_id: computed<string>("payer_id", sql`${clients.id}`),
        payer_name: clients.name,
        deleted_at: clients.deleted_at,
      })
      .from(table)
      .innerJoin(clients, eq(clients.id, payerId))
      .where(sql`${table.id} in ${retainerIds(where)}`),
  );
  return new Map(
    rows.map(({ id, payer_id, payer_name, deleted_at }) => {
      const problem = deleted_at && `Its payer, ${payer_name}, is in the trash. Restore it, or bill the client itself.`;
      return [id, { payer_id, payer_name, problem }];
    }),
  );
}

type Particulars = Omit<DueItem, "retainer" | "client_id" | "currency" | keyof Payer>;

function itemOf(retainer: Retainer, payers: ReadonlyMap<string, Payer>, item: Particulars): DueItem {
  const { id, client_id, client_name, currency } = retainer;
  const payer = payers.get(id) ?? { payer_id: client_id, payer_name: client_name, problem: null };
  const lines = item.lines.map((line) => ({ ...line, client_id }));
  return { ...item, ...payer, key: `${id}:${item.key}`, retainer, client_id, currency, lines };
}

export interface BillingGrounds {
  packages: Packages;
  payers: ReadonlyMap<string, Payer>;
}

export function dueBills(ctx: Ctx, retainer: Retainer, grounds: BillingGrounds, until: Day, limit: number): DueItem[] {
  return billsDue(retainer, retainer.billed, until, limit).map(({ kind, from, to, period, charges }) =>
    itemOf(retainer, grounds.payers, {
      key: `${kind}:${from}`,
      kind,
      period_start: from,
      period_end: to,
      belongs_to: period.from,
      amount: totalOf(charges),
      lines: charges.map((charge) => lineOfCharge(ctx, charge, packageOf(grounds.packages, charge.package_id))),
    }),
  );
}

export function dueExtras(
  ctx: Ctx,
  retainer: Retainer,
  payers: BillingGrounds["payers"],
  month: CountedPeriod,
): DueItem[] {
  return month.deliverables.flatMap((tally) => {
    const { kind, extra, extra_billed, extra_to_bill } = tally;
    if (!extra_to_bill) return [];
    return itemOf(retainer, payers, {
      key: `extra:${month.start_date}:${kind}`,
      kind: "extra",
      period_start: month.start_date,
      period_end: month.end_date,
      belongs_to: month.start_date,
      amount: extra_to_bill,
      lines: [lineOfExtras(ctx, month, tally)],
      extra: { deliverable: kind, quantity: extra - extra_billed, billed_before: extra_billed },
    });
  });
}

const pricesExtras = sql`exists (select 1 from json_each(${table.own_deliverables}) as own where own.value ->> 'extra_price' > 0)`;

interface DueOptions {
  /** A condition on the table of subscriptions. */
  where?: SQL;
  withExtras?: boolean;
}

/**
 * Periods and upgrades that start by that day and have no invoice yet, and the extras of months that end by it, by
 * retainer and date. One trip. It stops one item past `retainerLimits.invoicesAtOnce` periods and upgrades.
 */
export async function readDue(ctx: Ctx, until: Day, { where, withExtras = true }: DueOptions = {}): Promise<DueItem[]> {
  const isDue = and(where, or(lte(table.next_invoice_key, until), withExtras ? pricesExtras : undefined));
  const [retainers, packages, payers, months] = await Promise.all([
    readRetainers(ctx, isDue),
    readPackagesOf(ctx, isDue),
    readPayers(ctx, isDue),
    withExtras ? countPeriods(ctx, and(where, pricesExtras)) : [],
  ]);
  const ended = Map.groupBy(
    months.filter(({ end_date }) => end_date <= until),
    ({ subscription_id }) => subscription_id,
  );
  let room = retainerLimits.invoicesAtOnce + 1;
  return retainers
    .sort((a, b) => a.name.localeCompare(b.name))
    .flatMap((retainer) => {
      const bills = dueBills(ctx, retainer, { packages, payers }, until, room);
      room -= bills.length;
      const extras = (ended.get(retainer.id) ?? []).flatMap((month) => dueExtras(ctx, retainer, payers, month));
      return [...bills, ...extras];
    });
}
