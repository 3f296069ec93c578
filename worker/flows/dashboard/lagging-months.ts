import { sql } from "drizzle-orm";
import type { Excerpt, LaggingMonth } from "../../../db/model/dashboard";
import { limits } from "../../../db/model/limits";
import { isBehindPace } from "../../../db/model/retainer-pace";
import { openProjectStatuses } from "../../../db/model/vocabulary";
import { workPeriods } from "../../../db/schema/retainers";
import { type Ctx, today } from "../../lib/context";
import { countPeriods, hasPeriod, maySee } from "../../retainers/work-periods";

/** The running months of retainers that deliver too slowly, the one that ends first at the top. */
export async function laggingMonths(ctx: Ctx, shown: number): Promise<Excerpt<LaggingMonth>> {
  const day = today(ctx);
  // Nothing is carried over from before the last month that handed nothing on.
  const restsOn = sql`${workPeriods.start_date} between coalesce((
    select date(past.start_date, '+1 day') from ${workPeriods} as past
    where past.subscription_id = subscriptions.id and past.start_date < ${day} and past.end_date < ${day}
      and not past.carries_over order by past.start_date desc limit 1), '') and ${day}`;
  const isRunning = sql`${workPeriods.state} = 'open' and ${day} between ${workPeriods.start_date} and ${workPeriods.end_date}`;
  const lagging = (await countPeriods(ctx, hasPeriod(isRunning), restsOn))
    .filter((month) => month.end_date >= day && !month.is_withdrawn && maySee(ctx, month))
    .flatMap((month): LaggingMonth[] => {
      const { project_id, project_name, project_status, end_date } = month;
      const deliverables = month.deliverables
        .map(({ kind, promised, carried_over, delivered }) => ({ kind, owed: promised + carried_over, delivered }))
        .filter((tally) => isBehindPace(tally, month, day));
      const isOpen = project_id && project_name && project_status && openProjectStatuses.includes(project_status);
      return isOpen && deliverables.length ? [{ project_id, project_name, end_date, deliverables }] : [];
    })
    .sort((a, b) => a.end_date.localeCompare(b.end_date) || a.project_name.localeCompare(b.project_name));
  const counted = lagging.slice(0, limits.pageSize);
  return {
    items: lagging.slice(0, shown),
    count: counted.length,
    count_is_capped: lagging.length > counted.length,
    filters: { id: counted.map(({ project_id }) => project_id).join(",") || "none" },
  };
}
