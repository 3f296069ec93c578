// Takes runs through their actions, in portions, as far as an invocation's limits allow.
import { actionsLeft } from "../../../db/model/automation/progress";
import type { RuleAction } from "../../../db/model/automation/rules";
import { automation } from "../../../db/model/permissions";
import { commit } from "../../lib/commit";
import type { Ctx } from "../../lib/context";
import { type Admitted, admitRuns } from "./admit";
import { isGoingOn } from "./outcomes";
import { type Pass, performAction, recordFailure } from "./perform";
import { performerOf, reachesOutside } from "./performers";
import type { Run } from "./scenes";

export interface Shift {
  /** Asked before each batch, which it counts. */
  mayGoOn: () => boolean;
  /** Runs of which it says no are left as they are. */
  wants?: (actionsToDo: RuleAction[]) => boolean;
}

export function leftOf({ rule, run }: Admitted): RuleAction[] {
  return actionsLeft(rule.actions, run.steps);
}

function lineOf({ rule, run }: Admitted): string {
  return JSON.stringify([rule.id, run.chain, run.requested_by]);
}

/** Runs that can share a batch: of one rule, cause and action, and each of another record. Slow calls come last. */
function nextPortion(waiting: Admitted[], most: number): Admitted[] {
  const first = waiting.find((one) => !reachesOutside(leftOf(one)[0])) ?? waiting[0];
  const action = first && leftOf(first)[0];
  if (!first || !action) return [];
  const alike = waiting.filter(
    (one) => one.rule === first.rule && lineOf(one) === lineOf(first) && leftOf(one)[0] === action,
  );
  const byRecord = Map.groupBy(alike, ({ run }) => run.record_id);
  return [...byRecord.values()]
    .flatMap((runs) => runs.slice(0, 1))
    .slice(0, Math.min(most, performerOf(action).portion(action)));
}

/** Answers with the runs that are not through: those that have failed, and those that it did not get to. */
export async function workOff(base: Ctx, taken: Run[], { mayGoOn, wants = () => true }: Shift): Promise<Admitted[]> {
  if (!taken.length) return [];
  const ctx: Ctx = { ...base, actor: automation, guestName: undefined };
  // One context for each line, so that its assignments add up to one notification.
  const contexts = new Map<string, Ctx>();
  const left: Admitted[] = [];
  let waiting = await commit(ctx, () => admitRuns(ctx, taken));
  let most = Number.POSITIVE_INFINITY;
  for (;;) {
    const portion = nextPortion(
      waiting.filter((one) => wants(leftOf(one))),
      most,
    );
    const [first] = portion;
    const action = first && leftOf(first)[0];
    if (!first || !action || !mayGoOn()) return [...left, ...waiting];
    const { rule, run } = first;
    const cause = { key: `rule:${rule.id}`, requested_by: run.requested_by, chain: [...run.chain, rule.id] };
    const acting = contexts.get(lineOf(first)) ?? { ...ctx, cause };
    contexts.set(lineOf(first), acting);
    const pass: Pass = { rule, action, runs: portion.map((one) => one.run) };
    const moved = await performAction(acting, pass).catch((error) =>
      portion.length === 1 || reachesOutside(action) ? recordFailure(acting, pass, error) : undefined,
    );
    // A batch that is refused is halved until the run at fault stands alone.
    most = moved ? most * 2 : Math.ceil(portion.length / 2);
    if (!moved) continue;
    const withRule = (runs: Run[]): Admitted[] => runs.map((one) => ({ rule, run: one }));
    waiting = [...waiting.filter((one) => !portion.includes(one)), ...withRule(moved.filter(isGoingOn))];
    left.push(...withRule(moved.filter(({ status }) => status === "retrying" || status === "failed")));
  }
}
