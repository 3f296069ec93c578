// What an action answers with. Like any verb, it only plans: nothing is written or sent yet.
import type { RuleAction, RuleDefinition } from "../../../db/model/automation/rules";
import type { Project } from "../../../db/model/work";
import type { Effects } from "../../lib/changes";
import type { Ctx } from "../../lib/context";
import type { Scene } from "./scenes";

/** What an action does in one run. */
export interface Deed {
  summary: string;
  href?: string | null;
  madeProject?: Project;
  /** Reaches outside. It is called before the step is written down, so at least once. */
  send?: () => Promise<void>;
}

export interface Plan {
  effects: Effects[];
  /** One for each scene. */
  deeds: Deed[];
}

type ActingRule = Pick<RuleDefinition, "name" | "trigger"> & { id: string };

export interface Performer<Action extends RuleAction> {
  /** How many runs share a batch. */
  portion(action: Action): number;
  plan(ctx: Ctx, action: Action, scenes: Scene[], rule: ActingRule): Promise<Plan>;
}

/** For a verb that takes one record. Side by side, their reads share their trips. */
export async function forEachScene(
  scenes: Scene[],
  plan: (scene: Scene, index: number) => Promise<Deed & { effects?: Effects }>,
): Promise<Plan> {
  const deeds = await Promise.all(scenes.map(plan));
  return { deeds, effects: deeds.flatMap(({ effects }) => effects ?? []) };
}
