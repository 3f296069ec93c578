import { sql } from "drizzle-orm";
import { monthOf } from "../../../db/model/periods";
import type { ReportContent } from "../../../db/model/report-documents";
import { internalTag, reportLimits } from "../../../db/model/report-vocabulary";
import type { BaseCtx } from "../../lib/context";
import { computed } from "../../lib/database";
import { type ClientSpan, isWithin } from "./read-posts";

export interface Work {
  task_count: number;
  lines: ReportContent["work"];
}

/**
 * The tasks of a retainer's month count for that month, whenever they were finished. Any other counts on the day
 * that it was. A package's numbered tasks, such as "Edit reel 3", share a line.
 */
export async function readWorkDone(ctx: BaseCtx, span: ClientSpan): Promise<Work> {
  const { client_id, from } = span;
  const months = sql`select month.project_id from subscriptions as retainer
    cross join work_periods as month on month.subscription_id = retainer.id
    where retainer.client_id = ${client_id} and retainer.deleted_at is null and month.project_id is not null`;
  const line = sql`iif(task.plan_key is not null and task.name glob '* [0-9]*' and rtrim(task.name, '0123456789') like '% ',
    rtrim(rtrim(task.name, '0123456789')), task.name) as line`;
  const isShown = sql`task.deleted_at is null and +task.parent_id is null
    and not exists (select 1 from json_each(task.tags) as tag where lower(tag.value) = ${internalTag})`;
  const done = sql`(
    select ${line} from tasks as task indexed by tasks_by_project_id_status_position
    where task.project_id in (${months} and substr(month.start_date, 1, 7) = ${monthOf(from)})
      and task.status = 'done' and task.client_id = ${client_id} and ${isShown}
    union all
    select ${line} from tasks as task indexed by tasks_completed
    where task.client_id = ${client_id} and ${isWithin(sql`task.completed_at`, span)}
      and task.project_id not in (${months}) and ${isShown})`;
  const rows = await ctx.read(
    ctx.db
      .select({
        name: computed<string>("name", sql`line`),
        count: computed<number>("count", sql`count(*)`),
        total: computed<number>("total", sql`sum(count(*)) over ()`),
      })
      .from(done)
      .groupBy(sql`line`)
      .orderBy(sql`count(*) desc, line`)
      .limit(reportLimits.shownWork),
  );
  return { task_count: rows[0]?.total ?? 0, lines: rows.map(({ name, count }) => ({ name, count })) };
}
