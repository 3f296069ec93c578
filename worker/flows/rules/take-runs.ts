// Who runs what: a request those that it has queued, after its answer, and cron whatever is due.
import { and, eq, inArray, lte, type SQL, sql } from "drizzle-orm";
import type { RuleAction } from "../../../db/model/automation/rules";
import type { RuleRun } from "../../../db/model/automation/runs";
import { ruleRuns as table } from "../../../db/schema/process";
import { projects } from "../../../db/schema/work";
import { rules } from "../../automation/rules";
import { loadRun } from "../../automation/run-log";
import { type Ctx, secondsFromNow } from "../../lib/context";
import { isAmong } from "../../lib/database";
import { load } from "../../lib/load";
import { conflict, logError } from "../../lib/problems";
import { leaseSeconds } from "../../lib/rule-queue";
import { isGoingOn } from "./outcomes";
import type { Run } from "./scenes";
import { leftOf, workOff } from "./work-off";

const runsPerTake = 200;
// Each takes up to seven of an invocation's 1,000 calls to D1.
const batchesPerInvocation = 50;
// Work after an answer is given 30 seconds, and the last batch may wait 15 for a webhook.
const startWithinMs = 14_000;

interface Invocation {
  batches: number;
  /** Queued by its commits, and yet to be taken. */
  ids: string[];
  isWorking: boolean;
}

// Each invocation has a database handle of its own.
const invocations = new WeakMap<object, Invocation>();

function invocationOf({ db }: Ctx): Invocation {
  const invocation = invocations.get(db) ?? { batches: 0, ids: [], isWorking: false };
  invocations.set(db, invocation);
  return invocation;
}

function allowanceOf(ctx: Ctx): () => boolean {
  const invocation = invocationOf(ctx);
  const deadline = ctx.runtime.clock().getTime() + startWithinMs;
  return () => ++invocation.batches <= batchesPerInvocation && ctx.runtime.clock().getTime() < deadline;
}

/** Takes the lease on the runs that match. What their taker leaves undone comes due again when it ends. */
function take(ctx: Ctx, which: SQL | undefined, values: Partial<Run> = {}): Promise<Run[]> {
  const chosen = ctx.db
    .select({ sequence: table.sequence })
    .from(table)
    .where(which)
    .orderBy(table.due_at)
    .limit(runsPerTake);
  return ctx.db
    .update(table)
    .set({ ...values, due_at: secondsFromNow(ctx, leaseSeconds) })
    .where(inArray(table.sequence, chosen))
    .returning();
}

async function workOwnRuns(ctx: Ctx, invocation: Invocation): Promise<void> {
  const mayGoOn = allowanceOf(ctx);
  invocation.isWorking = true;
  try {
    while (invocation.ids.length && mayGoOn()) {
      const isOwn = and(isAmong(table.id, invocation.ids.splice(0, runsPerTake)), lte(table.due_at, ctx.now));
      await workOff(ctx, await take(ctx, isOwn), { mayGoOn });
    }
  } finally {
    invocation.isWorking = false;
  }
}

function inBackground(ctx: Ctx, work: Promise<unknown>): void {
  ctx.waitUntil(work.catch((error) => logError("Rules could not be run", error)));
}

/** Under cron, `runDueRules` finds them. */
export function startRuns(ctx: Ctx, ids: string[]): void {
  if (!ctx.visitor) return;
  const invocation = invocationOf(ctx);
  invocation.ids = invocation.ids.concat(ids);
  const now = ctx.runtime.clock().toISOString();
  if (!invocation.isWorking) inBackground(ctx, workOwnRuns({ ...ctx, now }, invocation));
}

export async function runDueRules(ctx: Ctx): Promise<void> {
  const mayGoOn = allowanceOf(ctx);
  while (mayGoOn()) {
    const taken = await take(ctx, lte(table.due_at, ctx.now));
    if (!taken.length) return;
    await workOff(ctx, taken, { mayGoOn });
  }
}

function makesPackageTasks(actions: RuleAction[]): boolean {
  return actions.some(({ type }) => type === "create_package_tasks");
}

/**
 * Runs an onboarding's rules now, whoever holds their lease and however often they have failed, until its tasks are
 * there. The rest follows after the answer. False if tasks are missing.
 */
export async function finishOnboardingRules(ctx: Ctx, projectIds: readonly string[]): Promise<boolean> {
  const isOwn = and(
    inArray(
      table.record_id,
      ctx.db.select({ id: projects.client_id }).from(projects).where(isAmong(projects.id, projectIds)),
    ),
    isAmong(sql`${table.facts} ->> 'onboarded_project_id'`, projectIds),
    sql`+${table.status} not in ('done', 'stopped')`,
  );
  const runs = await ctx.read(ctx.db.select().from(table).where(isOwn));
  const left = await workOff(ctx, runs, { mayGoOn: () => true, wants: makesPackageTasks });
  const goingOn = left.map(({ run }) => run).filter(isGoingOn);
  if (goingOn.length) inBackground(ctx, workOff(ctx, goingOn, { mayGoOn: allowanceOf(ctx) }));
  return !left.some((one) => makesPackageTasks(leftOf(one)));
}

/** Goes on from the action that failed, as the rule has it now. Asking twice is harmless. */
export async function runAgain(ctx: Ctx, id: string): Promise<RuleRun> {
  const run = await loadRun(ctx, id);
  if (run.status === "stopped") throw conflict("run_stopped", "This run was stopped, and cannot be run again.");
  const rule = await load(ctx, rules, run.rule_id);
  if (!rule.enabled && run.status !== "done") throw conflict("rule_off", `Switch "${rule.name}" on first.`);
  const hasFailed = and(eq(table.id, id), inArray(table.status, ["failed", "retrying"]));
  await workOff(ctx, await take(ctx, hasFailed, { status: "running", finished_at: null }), {
    mayGoOn: allowanceOf(ctx),
  });
  return loadRun(ctx, id);
}
