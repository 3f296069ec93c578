// Runs an import's jobs one after another, for as long as one invocation safely can.
import { and, eq, lte } from "drizzle-orm";
import { isUnderWay } from "../../../db/model/import/vocabulary";
import { imports } from "../../../db/schema/imports";
import { type BaseCtx, type Ctx, secondsFromNow } from "../../lib/context";
import { asAutomation, finishJobs } from "../../lib/jobs";
import { logError } from "../../lib/problems";
import { loadImport } from "./imports";
import { dropPortions } from "./portions";

// Work after an answer has 30 seconds, and a step takes about seven of 1,000 calls.
const turnMs = 15_000;
const leaseSeconds = 40;
const stepsPerRequest = 80;
// A tick shares its calls with the other chores.
const stepsPerTick = 25;

/** Does nothing while another is at it. After a failed step the lease stays, as the pause before the next try. */
export async function drive(ctx: Ctx, id: string, maxSteps = stepsPerRequest): Promise<void> {
  const clock = (): Date => ctx.runtime.clock();
  const [began, isIt] = [clock(), eq(imports.id, id)];
  const lease = secondsFromNow({ ...ctx, now: began.toISOString() }, leaseSeconds);
  const isFree = lte(imports.free_at, began.toISOString());
  const taken = await ctx.db
    .update(imports)
    .set({ free_at: lease })
    .where(and(isIt, isFree))
    .returning({ id: imports.id });
  if (!taken.length) return;

  let stored = await loadImport(ctx, id);
  for (let steps = 0; isUnderWay(stored) && steps < maxSteps && +clock() - +began < turnMs; steps++) {
    if (!(await finishJobs({ ...ctx, now: clock().toISOString() }, id))) return;
    stored = await loadImport(ctx, id);
  }
  if (!isUnderWay(stored)) await dropPortions(ctx, id, stored.portion_count);
  await ctx.db
    .update(imports)
    .set({ free_at: isUnderWay(stored) ? clock().toISOString() : null })
    .where(and(isIt, eq(imports.free_at, lease)));
}

export function driveAfterAnswer(ctx: Ctx, id: string): void {
  ctx.waitUntil(drive(ctx, id).catch((error) => logError("An import could not go on", error)));
}

/** Carries on the import that has waited longest, for when nobody watches it. */
export async function driveWaiting(base: BaseCtx): Promise<void> {
  const [waiting] = await base.read(
    base.db
      .select({ id: imports.id })
      .from(imports)
      .where(lte(imports.free_at, base.now))
      .orderBy(imports.free_at)
      .limit(1),
  );
  if (waiting) await asAutomation((ctx) => drive(ctx, waiting.id, stepsPerTick))(base);
}
