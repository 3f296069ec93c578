// How deals move through the phases. Both reports follow the deals that were opened in the period.
import { type SQL, sql } from "drizzle-orm";
import type { Period } from "../../db/model/periods";
import { percentOf } from "../../db/model/shares";
import { furthestPhase, phases } from "../lib/figure-terms";
import { selectRows } from "../lib/report";
import { type Reports, readFigures, within } from "./parts";

const openedIn = (period: Period): SQL => sql`deals.deleted_at is null and ${within(sql`opened_date`, period)}`;

const average = (days: SQL): SQL => sql`iif(count(*), printf('%.1f', avg(max(${days}, 0))), null)`;

export const stageReports: Reports<"funnel" | "time-in-stage"> = {
  funnel: {
    summary: "Count how far the deals of a period have come",
    needs: "deal.read",
    read: async (ctx, period) => {
      const ends = await selectRows<{ furthest: number; count: number }>(
        ctx,
        ["furthest", "count"],
        sql`select ${furthestPhase} + (status = 'won') as furthest, count(*) as count
          from deals where ${openedIn(period)} group by 1`,
      );
      const reached = (step: number): number =>
        ends.reduce((sum, { furthest, count }) => sum + (furthest >= step ? count : 0), 0);
      return [...phases, "won" as const].map((step, index) => ({
        step,
        count: reached(index),
        conversion_rate: index ? percentOf(reached(index), reached(index - 1)) : null,
        overall_rate: percentOf(reached(index), reached(0)),
      }));
    },
  },

  "time-in-stage": {
    summary: "Get how long deals stay in each phase",
    needs: "deal.read",
    read: (ctx, period) => {
      const over = (table: string, value: SQL): SQL =>
        sql`(select ${value} from ${sql.raw(table)} where phase = step.value)`;
      return readFigures(
        ctx,
        "time-in-stage",
        sql`with
          gone as materialized (
            select stay.phase, sum(julianday(left_at) - julianday(entered_at)) as days
            from deals cross join deal_stays as stay on stay.deal_id = deals.id
            where ${openedIn(period)} and left_at is not null group by deals.id, stay.phase),
          staying as materialized (
            select phase, julianday(${ctx.now}) - julianday(phase_entered_at) as days
            from deals where deleted_at is null and status = 'open')
          select step.key as place, step.value as phase,
            ${over("gone", sql`count(*)`)} as left_count, ${over("gone", average(sql`days`))} as average_days,
            ${over("staying", sql`count(*)`)} as open_count, ${over("staying", average(sql`days`))} as open_average_days
          from json_each(${JSON.stringify(phases)}) as step`,
        sql`place`,
      );
    },
  },
};
