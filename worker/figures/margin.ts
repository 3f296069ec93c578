import { sql } from "drizzle-orm";
import { type Margin, type MarginPart, marginOf } from "../../db/model/margin";
import type { Period } from "../../db/model/periods";
import type { Ctx } from "../lib/context";
import { packageOfTime } from "../lib/figure-terms";
import { exact, selectRows } from "../lib/report";
import { readExchangeRates } from "./exchange-rates";
import { clientName, packageNames, type Reports, within } from "./parts";
import { issuedLines } from "./revenue";

const nameFields = ["client_id", "client_name", "package_id", "package_name", "service"] as const;
type Names = Record<(typeof nameFields)[number], string | null>;

/** One for each client, package and currency. */
function readParts(ctx: Ctx, period: Period): Promise<(Names & MarginPart)[]> {
  return selectRows(
    ctx,
    [...nameFields, "currency", "revenue", "cost", "minutes", "minutes_without_cost_rate"],
    sql`select client_id, ${clientName}, package_id, ${packageNames}, currency, sum(net) as revenue,
        (sum(minutes * coalesce(rate, 0)) + 30) / 60 as cost, sum(minutes) as minutes,
        sum(iif(rate is null, minutes, 0)) as minutes_without_cost_rate
      from (
        select client_id, package_id, currency, net, 0 as minutes, 0 as rate from (${issuedLines(period)})
        union all
        select client_id, ${packageOfTime}, coalesce(cost_currency, ${ctx.workspace.currency}), 0, minutes, cost_rate
        from time_entries where deleted_at is null and ${within(sql`date`, period)} and minutes > 0)
      group by client_id, package_id, currency`,
  );
}

/** Rows that wait for an exchange rate come first, then the largest margins. */
async function marginBy(ctx: Ctx, period: Period, field: keyof Names): Promise<(Names & Margin)[]> {
  const [parts, { currency, rates }] = await Promise.all([readParts(ctx, period), readExchangeRates(ctx)]);
  for (const { revenue, cost } of parts) exact(Math.max(Math.abs(revenue), cost));
  const groups = [...Map.groupBy(parts, (part) => part[field]).values()];
  return groups
    .map((group) => ({ ...(group[0] as Names), ...marginOf(group, currency, rates) }))
    .sort((a, b) => (b.margin ?? Number.MAX_VALUE) - (a.margin ?? Number.MAX_VALUE));
}

export const marginReports: Reports<"margin-by-client" | "margin-by-package"> = {
  "margin-by-client": {
    summary: "Get revenue less the cost of time, by client",
    needs: "cost.manage",
    read: (ctx, period) => marginBy(ctx, period, "client_id"),
  },
  "margin-by-package": {
    summary: "Get revenue less the cost of time, by package",
    needs: "cost.manage",
    read: (ctx, period) => marginBy(ctx, period, "package_id"),
  },
};
