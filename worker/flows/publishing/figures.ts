import { and, isNull, type SQL, sql } from "drizzle-orm";
import { Hono } from "hono";
import type { z } from "zod";
import { type ContentFigureName, contentFigureRows } from "../../../db/model/content-figures";
import { addDays } from "../../../db/model/days";
import { monthsOf, monthWithin, type Period } from "../../../db/model/periods";
import { posts as table } from "../../../db/schema/posts";
import type { AppEnv, Ctx } from "../../lib/context";
import { reportRoute, selectRows } from "../../lib/report";
import { visibleRows } from "../../lib/visibility";
import { postTests, startOfDay, zonesInUse } from "../../posts/post-filters";

/** When each month of the period begins and ends, in each zone. */
function monthsInZones(ctx: Ctx, period: Period): string {
  const rows = zonesInUse(ctx).flatMap((zone) =>
    monthsOf(period).map((month) => {
      const { from, to } = monthWithin(month, period);
      return [zone, month, startOfDay(from, zone), startOfDay(addDays(to, 1), zone)];
    }),
  );
  return JSON.stringify(rows);
}

function postFigures(ctx: Ctx, period: Period, group: SQL): SQL {
  const waited = sql`unixepoch(${table.approved_at}) - unixepoch(${table.approval_requested_at})`;
  const isCounted = and(
    sql`coalesce(clients.time_zone, ${ctx.workspace.time_zone}) = months.zone and ${table.client_id} = clients.id`,
    sql`${table.publish_key} >= months.starts_at and ${table.publish_key} < months.ends_at`,
    isNull(table.deleted_at),
    visibleRows(ctx, "post"),
  );
  return sql`
    with months as materialized (
      select value ->> 0 as zone, value ->> 1 as month, value ->> 2 as starts_at, value ->> 3 as ends_at
      from json_each(${monthsInZones(ctx, period)}))
    select month, clients.id as client_id, clients.name as client_name, plan_id,
      (select name from content_plans where id = plan_id) as plan_name,
      count(*) as planned_count,
      sum(${table.status} = 'published') as published_count,
      sum(${postTests.is_due(ctx)}) as due_count,
      sum(${postTests.was_reviewed()}) as reviewed_count,
      sum(${postTests.was_approved()}) as approved_count,
      coalesce(sum(${waited}), 0) as approval_seconds,
      sum(${postTests.had_changes()}) as changed_count,
      sum(${table.change_rounds}) as change_rounds
    from clients cross join months cross join ${table} indexed by posts_by_client_id_publish_key
    where ${isCounted} group by ${group}`;
}

const reports: Record<ContentFigureName, { by: string; group: SQL; order: SQL }> = {
  "posts-by-month": { by: "month", group: sql`month`, order: sql`month` },
  "posts-by-client": { by: "client", group: sql`clients.id`, order: sql`planned_count desc, client_name` },
  "posts-by-plan": {
    by: "content plan",
    group: sql`clients.id, plan_id`,
    order: sql`client_name, plan_id is null, plan_name`,
  },
};

export const figureRoutes = new Hono<AppEnv>();

for (const [name, { by, group, order }] of Object.entries(reports)) {
  const row: z.ZodObject = contentFigureRows[name as ContentFigureName];
  figureRoutes.get(
    `/${name}`,
    reportRoute(name, row, {
      summary: `Posts planned, published and approved, by ${by}`,
      needs: "post.read",
      read: (ctx, period) => selectRows(ctx, Object.keys(row.shape), postFigures(ctx, period, group), order),
    }),
  );
}
