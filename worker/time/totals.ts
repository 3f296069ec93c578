import { type SQL, sql } from "drizzle-orm";
import { may } from "../../db/model/permissions";
import type { TimeTotals } from "../../db/model/time-entries";
import { timeLimits, worthOfTime } from "../../db/model/time-tracking";
import { timeEntries as table } from "../../db/schema/time";
import type { Ctx } from "../lib/context";
import { computed } from "../lib/database";
import type { Query } from "../lib/filters";
import { matchingRowids } from "../lib/matching";
import { billingOfEntry } from "../lib/time-upkeep";
import { timeEntries } from "./entries";

const sumOf = (name: string, value: SQL): SQL.Aliased<number> => computed(name, sql`coalesce(sum(${value}), 0)`);

/** As text, since it can be past what a number holds. */
const rateMinutesOf = (name: string, rate: SQL): SQL.Aliased<string | null> =>
  computed(name, sql`cast(sum(${table.minutes} * ${rate}) as text)`);

function byCurrency(parts: [currency: string | null, rateMinutes: string | null][]): TimeTotals["amounts"] {
  const sums = new Map<string, bigint>();
  for (const [currency, rateMinutes] of parts)
    if (currency && rateMinutes) sums.set(currency, (sums.get(currency) ?? 0n) + BigInt(rateMinutes));
  return [...sums]
    .map(([currency, rateMinutes]) => ({ currency, amount: worthOfTime(rateMinutes) }))
    .sort((a, b) => a.currency.localeCompare(b.currency));
}

/** The totals of all that a list's query matches. */
export async function totalTime(ctx: Ctx, query: Query): Promise<TimeTotals> {
  const order = { key: table.date, direction: "desc" } as const;
  const matching = matchingRowids(ctx, timeEntries, query, { order, limit: timeLimits.totalledEntries });
  const parts = await ctx.read(
    ctx.db
      .select({
        currency: table.currency,
        cost_currency: table.cost_currency,
        count: sumOf("count", sql`1`),
        minutes: sumOf("all_minutes", sql`${table.minutes}`),
        billable: sumOf("billable", sql`${table.minutes} * ${table.is_billable}`),
        unrated: sumOf(
          "unrated",
          sql`iif(${table.billing_rate} is null and ${billingOfEntry} = 'unbilled', ${table.minutes}, 0)`,
        ),
        worth: rateMinutesOf("worth", sql`iif(${table.is_billable}, ${table.billing_rate}, null)`),
        cost: rateMinutesOf("cost", sql`${table.cost_rate}`),
      })
      .from(table)
      .where(sql`${table}.rowid in (${matching})`)
      .groupBy(table.currency, table.cost_currency),
  );
  const total = (field: "count" | "minutes" | "billable" | "unrated"): number =>
    parts.reduce((sum, part) => sum + part[field], 0);
  return {
    count: total("count"),
    minutes: total("minutes"),
    billable_minutes: total("billable"),
    is_capped: total("count") === timeLimits.totalledEntries,
    ...(may(ctx.actor, "billing_rate.manage") && {
      amounts: byCurrency(parts.map(({ currency, worth }) => [currency, worth])),
      unrated_minutes: total("unrated"),
    }),
    ...(may(ctx.actor, "cost.manage") && {
      costs: byCurrency(parts.map(({ cost_currency, cost }) => [cost_currency, cost])),
    }),
  };
}
