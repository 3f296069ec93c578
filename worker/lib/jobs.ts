import { and, eq, inArray, isNull, lt, lte, type SQL, sql } from "drizzle-orm";
import type { z } from "zod";
import { automation } from "../../db/model/permissions";
import { jobs } from "../../db/schema/everywhere";
import { workspace } from "../../db/schema/people";
import { actorOf } from "./authenticate";
import { answering, type Effects, join, type NewJob } from "./changes";
import { type BaseCtx, type Ctx, secondsFromNow } from "./context";
import { isAmong, type Statement } from "./database";
import { conflict, logError, Problem, toProblem } from "./problems";
import { leaseSeconds } from "./rule-queue";
import { writeBatch } from "./write-batch";

type Job = typeof jobs.$inferSelect;

export interface JobKind {
  kind: string;
  run: (ctx: Ctx, payload: unknown) => Promise<Effects>;
  /** What to change once the last attempt has failed. */
  giveUp?: (ctx: Ctx, payload: unknown, reason: string) => Promise<Effects>;
  /** It runs in the name and with the rights of whoever asked for it, not as Automation. */
  actsForRequester?: boolean;
}

export interface TypedJobKind<Payload> extends JobKind {
  create: (job: Omit<NewJob, "kind" | "payload"> & { payload: Payload }) => NewJob;
}

/** A job's handler is a verb: it returns its changes, which are written in one batch with the job's completion. */
export function defineJob<Payload>(
  kind: string,
  payload: z.ZodType<Payload>,
  run: (ctx: Ctx, payload: Payload) => Promise<Effects>,
  giveUp?: (ctx: Ctx, payload: Payload, reason: string) => Promise<Effects>,
): TypedJobKind<Payload> {
  return {
    kind,
    run: (ctx, stored) => run(ctx, payload.parse(stored)),
    giveUp: giveUp && ((ctx, stored, reason) => giveUp(ctx, payload.parse(stored), reason)),
    create: (job) => ({ ...job, kind, key: `${kind}:${job.key}` }),
  };
}

const maxJobAttempts = 8;
const jobsPerRound = 25;
// A job takes two to four of an invocation's 1,000 calls to D1, and rules take up to 350.
const roundsPerTick = 5;
const keepDoneJobsDays = 30;
const prunedPerTick = 1000;

/** For a batch that does a job's work before the job has run. */
export function markDone(ctx: BaseCtx, key: string): Statement {
  return ctx.db
    .update(jobs)
    .set({ done_at: ctx.now, due_at: null, error: null })
    .where(and(eq(jobs.key, key), isNull(jobs.done_at)));
}

function completion(ctx: BaseCtx, { key }: Job): Effects {
  return {
    guards: [
      {
        name: "job_open",
        holds: sql`exists (select 1 from ${jobs} where ${jobs.key} = ${key} and ${jobs.done_at} is null)`,
        problem: conflict("job_done", "This job is done already."),
      },
    ],
    statements: [markDone(ctx, key)],
  };
}

async function recordFailure(ctx: Ctx, job: Job, kind: JobKind | undefined, error: unknown): Promise<void> {
  const due_at = job.attempts < maxJobAttempts ? secondsFromNow(ctx, 30 * 2 ** job.attempts) : null;
  const reason = toProblem(error).message;
  const failure = ctx.db
    .update(jobs)
    .set({ due_at, error: reason })
    .where(and(eq(jobs.key, job.key), isNull(jobs.done_at)));
  const giveUp = due_at ? undefined : kind?.giveUp;
  if (!giveUp) return void (await failure);
  await writeBatch(ctx, async () =>
    join(answering(null, { statements: [failure] }), await giveUp(ctx, job.payload, reason)),
  );
}

/** True if the job is done, by this run or by another. */
async function run(ctx: Ctx, job: Job): Promise<boolean> {
  const jobCtx: Ctx = { ...ctx, actor: automation, cause: job };
  const kind = ctx.runtime.jobKinds.find((candidate) => candidate.kind === job.kind);
  try {
    if (!kind) throw new Error(`No handler for jobs of kind ${job.kind}`);
    if (kind.actsForRequester && job.requested_by) jobCtx.actor = await actorOf(ctx, job.requested_by);
    const { newJobs } = await writeBatch(jobCtx, async () =>
      join(answering(null, completion(ctx, job)), await kind.run(jobCtx, job.payload)),
    );
    startJobs(jobCtx, newJobs);
    return true;
  } catch (error) {
    if (error instanceof Problem && error.code === "job_done") return true;
    await recordFailure(jobCtx, job, kind, error);
    return false;
  }
}

/** Takes the lease on the open jobs that match, and runs them in turn. Tells of each whether it is done. */
async function takeAndRun(ctx: Ctx, which: SQL | undefined): Promise<boolean[]> {
  const open = ctx.db
    .select({ key: jobs.key })
    .from(jobs)
    .where(and(which, isNull(jobs.done_at)))
    .orderBy(jobs.due_at)
    .limit(jobsPerRound);
  const taken = await ctx.db
    .update(jobs)
    .set({ due_at: secondsFromNow(ctx, leaseSeconds), attempts: sql`${jobs.attempts} + 1` })
    .where(inArray(jobs.key, open))
    .returning();
  const outcomes: boolean[] = [];
  for (const job of taken) outcomes.push(await run(ctx, job));
  return outcomes;
}

/** Runs a commit's jobs after the answer has gone. Cron takes any that this leaves. */
export function startJobs(ctx: Ctx, newJobs: NewJob[]): void {
  const keys = newJobs
    .filter(({ isAwaited, due_at = ctx.now }) => !isAwaited && due_at <= ctx.now)
    .map(({ key }) => key);
  if (!keys.length) return;
  ctx.waitUntil(
    takeAndRun(ctx, and(isAmong(jobs.key, keys), lte(jobs.due_at, ctx.now))).catch((error) =>
      logError("Jobs could not be run", error),
    ),
  );
}

/** Runs a record's open jobs now, whoever holds their lease: each still takes effect once. */
export async function finishJobs(ctx: Ctx, subjectId: string): Promise<boolean> {
  return (await takeAndRun(ctx, eq(jobs.subject_id, subjectId))).every(Boolean);
}

/** A cron chore that acts as Automation. It does nothing until there is a workspace. */
export function asAutomation(chore: (ctx: Ctx) => Promise<void>): (ctx: BaseCtx) => Promise<void> {
  return async (ctx) => {
    const [settings] = await ctx.read(ctx.db.select().from(workspace));
    if (settings) await chore({ ...ctx, actor: automation, workspace: settings });
  };
}

export const runDueJobs = asAutomation(async (ctx) => {
  for (let round = 0; round < roundsPerTick; round++) {
    // Each round's lease counts from its own start.
    const now = ctx.runtime.clock().toISOString();
    const outcomes = await takeAndRun({ ...ctx, now }, lte(jobs.due_at, ctx.now));
    if (outcomes.length < jobsPerRound) return;
  }
});

/** Once a job is pruned, its key no longer keeps the same work from being queued again. */
export async function pruneJobs(ctx: BaseCtx): Promise<void> {
  const old = ctx.db
    .select({ key: jobs.key })
    .from(jobs)
    .where(lt(jobs.done_at, secondsFromNow(ctx, -keepDoneJobsDays * 86_400)))
    .limit(prunedPerTick);
  await ctx.db.delete(jobs).where(inArray(jobs.key, old));
}
