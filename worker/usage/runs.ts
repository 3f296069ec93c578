import { sql } from "drizzle-orm";
import type { Period } from "../../db/model/periods";
import { RunsRow } from "../../db/model/usage";
import type { Ctx } from "../lib/context";
import { selectRows } from "../lib/report";
import { momentsOf } from "./activity";

export function readRunsByRule(ctx: Ctx, period: Period): Promise<RunsRow[]> {
  const { start, end } = momentsOf(ctx, period);
  return selectRows(
    ctx,
    Object.keys(RunsRow.shape),
    sql`select rule_id as "key", coalesce((select name from automation_rules where id = rule_id), '') as name,
        count(*) as run_count, sum(status = 'done') as done_count,
        sum(status in ('failed', 'retrying')) as failed_count, sum(status = 'stopped') as stopped_count
      from rule_runs indexed by rule_runs_by_created_at
      where created_at >= ${start} and created_at < ${end} and status != 'queued' group by 1`,
    sql`3 desc, 2`,
  );
}
