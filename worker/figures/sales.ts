import { type SQL, sql } from "drizzle-orm";
import { forecastPeriod } from "../../db/model/figure-links";
import type { Period } from "../../db/model/periods";
import { winRate } from "../../db/model/shares";
import { today } from "../lib/context";
import { type Reports, readFigures, within } from "./parts";

const openDeals = sql`deals where deleted_at is null and status = 'open'`;
const closedDeals = (period: Period): SQL => sql`deals where deleted_at is null and ${within(sql`closed_key`, period)}`;

const pipelineSums = sql`sum(kind = 'open') as open_count, sum(iif(kind = 'open', value, 0)) as open_value,
  sum(iif(kind = 'open', (value * probability + 50) / 100, 0)) as weighted_value`;

const outcomeSums = sql`sum(kind = 'new') as new_count, sum(kind = 'won') as won_count, sum(kind = 'lost') as lost_count,
  null as win_rate, sum(iif(kind = 'won', value, 0)) as won_value`;

const facts = sql`source, owner_id, currency, coalesce(value, 0) as value, probability`;
const stillOpen = sql`select ${facts}, 'open' as kind, expected_close_date as day from ${openDeals}`;

/** A row for each deal that began in the period, and one for each that ended in it. */
function happenings(period: Period): SQL {
  return sql`select ${facts}, 'new' as kind, opened_date as day
    from deals where deleted_at is null and ${within(sql`opened_date`, period)}
    union all select ${facts}, status, closed_date from ${closedDeals(period)} and +status != 'open'`;
}

function outcomesBy(column: SQL, period: Period, names?: SQL): SQL {
  return sql`select ${names ?? column}, currency, ${outcomeSums}, ${pipelineSums}
    from (${happenings(period)} union all ${stillOpen}) group by ${column}, currency`;
}

function withWinRate<Row extends { won_count: number; lost_count: number }>(rows: Row[]): Row[] {
  return rows.map((row) => ({ ...row, win_rate: winRate(row) }));
}

const mostWon = sql`currency, won_value desc, open_value desc, 1`;

type Names = "forecast" | "sales-by-month" | "sales-by-source" | "sales-by-owner" | "lost-reasons";

export const salesReports: Reports<Names> = {
  forecast: {
    summary: "Get the open deals by the month in which they should close",
    needs: "deal.read",
    isOfToday: true,
    read: (ctx) => {
      const { from, to } = forecastPeriod(today(ctx));
      return readFigures(
        ctx,
        "forecast",
        sql`select case when day is null then 'none' when day < ${from} then 'past' when day > ${to} then 'later'
          else substr(day, 1, 7) end as month, currency, ${pipelineSums} from (${stillOpen}) group by 1, 2`,
        sql`currency, month != 'past', month`,
      );
    },
  },

  "sales-by-month": {
    summary: "Get the new, won and lost deals by month",
    needs: "deal.read",
    read: (ctx, period) =>
      readFigures(
        ctx,
        "sales-by-month",
        sql`select substr(day, 1, 7) as month, currency, ${outcomeSums} from (${happenings(period)}) group by 1, 2`,
        sql`currency, month`,
      ).then(withWinRate),
  },

  "sales-by-source": {
    summary: "Get the new, won, lost and open deals by source",
    needs: "deal.read",
    read: (ctx, period) =>
      readFigures(ctx, "sales-by-source", outcomesBy(sql`source`, period), mostWon).then(withWinRate),
  },

  "sales-by-owner": {
    summary: "Get the new, won, lost and open deals by owner",
    needs: "deal.read",
    read: (ctx, period) => {
      const names = sql`owner_id, (select name from users where id = owner_id) as owner_name`;
      return readFigures(ctx, "sales-by-owner", outcomesBy(sql`owner_id`, period, names), mostWon).then(withWinRate);
    },
  },

  "lost-reasons": {
    summary: "Count why deals were lost",
    needs: "deal.read",
    read: (ctx, period) =>
      readFigures(
        ctx,
        "lost-reasons",
        sql`select lost_reason, currency, count(*) as lost_count, coalesce(sum(value), 0) as lost_value
          from ${closedDeals(period)} and +status = 'lost' group by 1, 2`,
        sql`currency, lost_count desc, 1`,
      ),
  },
};
