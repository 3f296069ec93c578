// Decides which of the runs that were taken go on. All are judged before any acts, so no rule sways another's conditions.
import { and, eq } from "drizzle-orm";
import { conditionHolds } from "../../../db/model/automation/conditions";
import { actionsLeft } from "../../../db/model/automation/progress";
import type { AutomationRule } from "../../../db/model/automation/rules";
import { ruleLimits } from "../../../db/model/automation/vocabulary";
import { ruleRuns as table } from "../../../db/schema/process";
import { rules } from "../../automation/rules";
import { answering, type Changes, join } from "../../lib/changes";
import type { Ctx } from "../../lib/context";
import { isAmong } from "../../lib/database";
import { lookUp } from "../../lib/load";
import { advanced, type Outcome, recordOutcomes, stopped } from "./outcomes";
import { type Run, readCircumstances, readScenes } from "./scenes";

export interface Admitted {
  rule: AutomationRule;
  run: Run;
}

export function isOpen({ status }: Run): boolean {
  return status !== "done" && status !== "stopped";
}

export function readAnew(ctx: Ctx, runs: Run[]): Promise<Run[]> {
  const ids = runs.map(({ id }) => id);
  return ctx.read(ctx.db.select().from(table).where(isAmong(table.id, ids)).orderBy(table.sequence));
}

function objectionTo({ chain, rule_id }: Run, known: Map<string, AutomationRule>): string | undefined {
  const path = [...chain, rule_id].map((id) => `"${known.get(id)?.name}"`).join(", then ");
  if (chain.includes(rule_id)) return `These rules set each other off, and were stopped: ${path}.`;
  if (chain.length >= ruleLimits.chain)
    return `At most ${ruleLimits.chain} rules can set each other off in a row: ${path}.`;
  return undefined;
}

/** A run whose conditions do not hold leaves no trace. */
export async function admitRuns(ctx: Ctx, taken: Run[]): Promise<Changes<Admitted[]>> {
  const ruleIds = new Set(taken.flatMap(({ rule_id, chain }) => [rule_id, ...chain]));
  const [stored, known, scenes] = await Promise.all([
    readAnew(ctx, taken),
    lookUp(ctx, rules, [...ruleIds]),
    readScenes(
      ctx,
      taken.filter(({ status }) => status === "queued"),
    ),
  ]);
  const circumstancesOf = await readCircumstances(ctx, [...scenes.values()]);

  const admitted: Admitted[] = [];
  const dropped: string[] = [];
  const outcomes: Outcome[] = [];
  for (const run of stored.filter(isOpen)) {
    const rule = known.get(run.rule_id);
    const isOn = rule?.enabled && !rule.deleted_at && rule.trigger === run.trigger;
    const scene = scenes.get(run.id);
    const circumstances = scene && circumstancesOf(scene);
    const matches =
      isOn && circumstances && rule.conditions.every((condition) => conditionHolds(condition, circumstances));
    if (!rule || (run.status === "queued" && !matches)) {
      dropped.push(run.id);
      continue;
    }
    const objection = isOn ? objectionTo(run, known) : "The rule was switched off, deleted or given another trigger.";
    const movesOn = run.status === "queued" || !actionsLeft(rule.actions, run.steps).length;
    const outcome = objection ? stopped(ctx, run, objection) : movesOn ? advanced(ctx, rule, run) : undefined;
    if (outcome) outcomes.push(outcome);
    if (isOpen(outcome?.after ?? run)) admitted.push({ rule, run: outcome?.after ?? run });
  }
  const dropping = ctx.db.delete(table).where(and(isAmong(table.id, dropped), eq(table.status, "queued")));
  const outcomesOf = (id: string): Outcome[] => outcomes.filter(({ before }) => before.rule_id === id);
  return join(
    answering(admitted, { statements: dropped.length ? [dropping] : [] }),
    ...[...known.values()].map((rule) => recordOutcomes(ctx, rule, outcomesOf(rule.id))),
  );
}
