// Where a run stands in its rule, and when it is tried again.
import type { RuleAction } from "./rules";
import type { RunStep } from "./runs";

/** Done steps are counted by type, so a run can go on after its rule was mended or its actions were reordered. */
export function actionsLeft(actions: readonly RuleAction[], steps: readonly Pick<RunStep, "type">[]): RuleAction[] {
  const done = steps.map(({ type }) => type);
  return actions.filter(({ type }) => {
    const index = done.indexOf(type);
    if (index >= 0) done.splice(index, 1);
    return index < 0;
  });
}

const retryMinutes = [1, 5, 30, 120, 300, 600, 840, 1200];
const retriesOfRefusal = 2;

/** Seconds until the next try, or null if there is none. What was refused is unlikely to pass later. */
export function retryDelay(failedTries: number, wasRefused: boolean): number | null {
  const minutes = retryMinutes.slice(0, wasRefused ? retriesOfRefusal : undefined)[failedTries - 1];
  return minutes === undefined ? null : minutes * 60;
}
