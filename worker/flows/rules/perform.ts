// Takes some runs of one rule through one action, in one batch with the note that they have done it.
import type { AutomationRule, RuleAction } from "../../../db/model/automation/rules";
import { answering, type Changes, type Effects, join } from "../../lib/changes";
import { commit } from "../../lib/commit";
import type { Ctx } from "../../lib/context";
import { isOpen, readAnew } from "./admit";
import type { Deed } from "./deeds";
import { advanced, failed, type Outcome, recordOutcomes, stopped } from "./outcomes";
import { performerOf } from "./performers";
import { type Run, readScenes, type Scene } from "./scenes";

export interface Pass {
  rule: AutomationRule;
  action: RuleAction;
  runs: Run[];
}

type Result = { deed: Deed } | { error: unknown };

/** Those that nobody else has moved on since they were taken. */
async function stillWaiting(ctx: Ctx, runs: Run[]): Promise<Run[]> {
  const stored = await readAnew(ctx, runs);
  const stepCounts = new Map(runs.map(({ id, steps }) => [id, steps.length]));
  return stored.filter((run) => isOpen(run) && run.steps.length === stepCounts.get(run.id));
}

/** If the action refuses, each run is planned alone, so that only those at fault fail. */
async function planAll(ctx: Ctx, pass: Pass, scenes: Scene[]): Promise<{ effects: Effects[]; results: Result[] }> {
  if (!scenes.length) return { effects: [], results: [] };
  try {
    const { effects, deeds } = await performerOf(pass.action).plan(ctx, pass.action, scenes, pass.rule);
    return { effects, results: deeds.map((deed) => ({ deed })) };
  } catch (error) {
    if (scenes.length === 1) return { effects: [], results: [{ error }] };
    const plans = await Promise.all(scenes.map((scene) => planAll(ctx, pass, [scene])));
    return { effects: plans.flatMap(({ effects }) => effects), results: plans.flatMap(({ results }) => results) };
  }
}

function withOutcomes(ctx: Ctx, rule: AutomationRule, outcomes: Outcome[], effects: Effects[] = []): Changes<Run[]> {
  return join(answering(outcomes.map(({ after }) => after)), recordOutcomes(ctx, rule, outcomes), ...effects);
}

/** Answers with the runs as it leaves them. It throws if the batch as a whole is refused. */
export function performAction(ctx: Ctx, pass: Pass): Promise<Run[]> {
  const { rule, action } = pass;
  // The verb runs again if a guard fails, and must not send again then.
  const sent = new Map<string, Promise<void> | undefined>();
  const carryOut = async (run: Run, result: Result | undefined): Promise<Outcome> => {
    if (!result) return stopped(ctx, run, "Its record was deleted.");
    if ("error" in result) return failed(ctx, run, result.error);
    if (!sent.has(run.id)) sent.set(run.id, result.deed.send?.());
    return Promise.resolve(sent.get(run.id)).then(
      () => advanced(ctx, rule, run, { action, deed: result.deed }),
      (error) => failed(ctx, run, error),
    );
  };
  return commit(ctx, async () => {
    const [runs, found] = await Promise.all([stillWaiting(ctx, pass.runs), readScenes(ctx, pass.runs)]);
    const scenes = runs.flatMap(({ id }) => found.get(id) ?? []);
    const { effects, results } = await planAll(ctx, pass, scenes);
    const byRun = new Map(scenes.map(({ run }, index) => [run.id, results[index]]));
    return withOutcomes(ctx, rule, await Promise.all(runs.map((run) => carryOut(run, byRun.get(run.id)))), effects);
  });
}

export function recordFailure(ctx: Ctx, { rule, runs }: Pass, error: unknown): Promise<Run[]> {
  return commit(ctx, async () =>
    withOutcomes(
      ctx,
      rule,
      (await stillWaiting(ctx, runs)).map((run) => failed(ctx, run, error)),
    ),
  );
}
