import { and, desc, eq, type SQL, sql } from "drizzle-orm";
import type { EntityName } from "../../db/model/entities";
import { type JobState, JobsRow, type LargeFile, OpenJob, StorageRow, type SystemStatus } from "../../db/model/usage";
import { files } from "../../db/schema/collaboration";
import { lastTick } from "../../db/schema/usage";
import { type Ctx, secondsFromNow } from "../lib/context";
import { computed, oneRow } from "../lib/database";
import { selectRows } from "../lib/report";
import { areaName } from "./activity";
import { countedSequence, lastSequence } from "./count-events";

const lateAfterSeconds = 300;
export const listedAtMost = 100;

const jobNames: Partial<Record<string, string>> = {
  rule_run: "Run of a rule",
  sms: "Text message",
  plan_month: "Month of a content plan",
};
const jobName = (kind: string): string => jobNames[kind] ?? areaName(kind);

const bytes = sql<number>`size + coalesce(thumbnail_size, 0)`;

export async function readStorage(ctx: Ctx): Promise<StorageRow[]> {
  const rows = await selectRows<StorageRow>(
    ctx,
    Object.keys(StorageRow.shape),
    sql`select entity as "key", entity as name, count(*) as file_count, sum(${bytes}) as bytes from files group by 1`,
    sql`4 desc, 1`,
  );
  return rows.map((row) => ({ ...row, name: areaName(row.key) }));
}

export function listLargestFiles(ctx: Ctx, area: EntityName | undefined): Promise<LargeFile[]> {
  const { id, name, entity, record_id, created_at } = files;
  return ctx.read(
    ctx.db
      .select({ id, name, entity, record_id, created_at, bytes: bytes.as("bytes") })
      .from(files)
      .where(area && eq(entity, area))
      .orderBy(desc(bytes))
      .limit(listedAtMost),
  );
}

/** Through small indexes, however many finished jobs are kept. Rules have a queue of their own. */
function openJobs(ctx: Ctx): SQL {
  const columns = sql`rowid as id, kind, error as reason, attempts, created_at, due_at`;
  return sql`(
    select ${columns}, iif(due_at <= ${ctx.now}, 'waiting', 'later') as state
    from jobs indexed by jobs_due where due_at is not null and error is null
    union all
    select ${columns}, iif(due_at is null, 'failed', 'retrying') from jobs indexed by jobs_failed where error is not null
    union all
    select -sequence, 'rule_run', reason, attempts, created_at, due_at,
      iif(status in ('retrying', 'failed'), status, 'waiting')
    from rule_runs indexed by rule_runs_by_status where status in ('queued', 'running', 'retrying', 'failed'))`;
}

export async function readJobs(ctx: Ctx): Promise<JobsRow[]> {
  const rows = await selectRows<JobsRow>(
    ctx,
    Object.keys(JobsRow.shape),
    sql`select kind as "key", kind as name, sum(state = 'waiting') as waiting_count, sum(state = 'later') as later_count,
        sum(state = 'retrying') as retrying_count, sum(state = 'failed') as failed_count
      from ${openJobs(ctx)} group by 1`,
  );
  return rows.map((row) => ({ ...row, name: jobName(row.key) }));
}

export async function listJobs(ctx: Ctx, { kind, state }: { kind?: string; state?: JobState }): Promise<OpenJob[]> {
  const matches = and(sql`true`, kind ? sql`kind = ${kind}` : undefined, state && sql`state = ${state}`);
  const rows = await selectRows<OpenJob>(
    ctx,
    Object.keys(OpenJob.shape),
    sql`select *, kind as name from ${openJobs(ctx)} where ${matches} order by created_at desc, id desc limit ${listedAtMost}`,
    sql`6 desc, 1 desc`,
  );
  return rows.map((job) => ({ ...job, name: jobName(job.name) }));
}

export async function readStatus(ctx: Ctx): Promise<SystemStatus> {
  const uncounted = computed<number>("uncounted", sql`${lastSequence} - ${countedSequence(ctx)}`);
  const [[tick], [backlog], { meta }] = await Promise.all([
    ctx.read(ctx.db.select().from(lastTick)),
    ctx.read(ctx.db.select({ uncounted }).from(oneRow)),
    // D1 tells its size with every answer.
    ctx.read(ctx.db.run(sql`select 1`)),
  ]);
  return {
    cron_ran_at: tick?.ran_at ?? null,
    cron_is_late: (tick?.ran_at ?? ctx.workspace.created_at) < secondsFromNow(ctx, -lateAfterSeconds),
    uncounted_events: backlog?.uncounted ?? 0,
    database_bytes: meta.size_after,
  };
}
