// Plans a rule's actions for one record, and commits none of it.
import { and, desc, eq, isNotNull, isNull } from "drizzle-orm";
import { type Circumstances, conditionHolds, valuesOfField } from "../../../db/model/automation/conditions";
import { faultsOfRule } from "../../../db/model/automation/rule-faults";
import { fieldAt, type RuleField } from "../../../db/model/automation/rule-fields";
import type { RuleDefinition } from "../../../db/model/automation/rules";
import type { Trial, TrialRequest } from "../../../db/model/automation/runs";
import { entityOfTrigger, triggers } from "../../../db/model/automation/triggers";
import { fieldOf, nameFieldOf } from "../../../db/model/entities";
import { automation } from "../../../db/model/permissions";
import { projects } from "../../../db/schema/work";
import { checkActions, readChoices } from "../../automation/check-actions";
import type { Ctx } from "../../lib/context";
import { dayInWords } from "../../lib/day-words";
import { newId } from "../../lib/drafts";
import { only } from "../../lib/load";
import { invalid } from "../../lib/problems";
import { reasonInWords } from "./outcomes";
import { performerOf } from "./performers";
import { readCircumstances, readScenes, type Scene, textOf } from "./scenes";

const onboardingsTried = 50;

async function latestOnboardings(ctx: Ctx, clientId: string): Promise<string[]> {
  const isOnboarded = and(
    eq(projects.client_id, clientId),
    isNotNull(projects.onboarding_date),
    isNull(projects.deleted_at),
  );
  const query = ctx.db.select({ id: projects.id }).from(projects).where(isOnboarded).orderBy(desc(projects.created_at));
  return (await ctx.read(query.limit(onboardingsTried))).map(({ id }) => id);
}

/** One, or for a client's onboarding one for each of its packages, the newest first. */
async function setScenes(
  ctx: Ctx,
  { trigger, conditions }: RuleDefinition,
  recordId: string | null,
): Promise<[Scene, ...Scene[]]> {
  const entity = entityOfTrigger(trigger);
  const { subject } = triggers[trigger];
  const record_id = entity && recordId;
  const isOnboarding = trigger === "client.onboarded" && record_id;
  const changed = conditions.map(({ field }) => field);
  const [latest, ...earlier] = isOnboarding ? await latestOnboardings(ctx, record_id) : [];
  const runs = [latest, ...earlier].map((onboarded_project_id) => {
    const facts = { changed, onboarded_project_id };
    return { id: newId(), trigger, entity, record_id, facts, steps: [], created_at: ctx.now };
  });
  const found = await readScenes(ctx, runs);
  const [scene, ...others] = runs.flatMap(({ id }) => found.get(id) ?? []);
  if (!scene || Boolean(textOf(scene.record, "parent_id")) !== (subject === "subtask"))
    throw invalid({
      record_id: `Choose ${entity === "invoice" ? "an" : "a"} ${subject === "subscription" ? "retainer" : subject}.`,
    });
  if (isOnboarding && !scene.project) throw invalid({ record_id: "Choose a client that has been onboarded." });
  return [scene, ...others];
}

function valueInWords(ctx: Ctx, field: RuleField, circumstances: Circumstances): string {
  const { kind, key, options, scope } = field;
  const names = circumstances.records[scope].flatMap(
    (record) => fieldOf(record, key === "id" ? "name" : nameFieldOf(key)) ?? [],
  );
  const values = valuesOfField(field, circumstances);
  const words = (kind === "link" && names.length ? names : values).map((value) => {
    if (kind === "day") return dayInWords(ctx, String(value));
    if (kind === "flag") return value ? "Yes" : "No";
    if (kind === "link" && !names.length) return "Set";
    return options?.[String(value)] ?? String(value).slice(0, 100).toWellFormed();
  });
  return [...new Set(words)].join(", ") || "Empty";
}

export async function tryRule(asked: Ctx, request: TrialRequest): Promise<Trial> {
  const ctx = { ...asked, actor: automation };
  const rule = { id: newId(), name: "New rule", offset: null, schedule: null, conditions: [], ...request.rule };
  const faults = faultsOfRule(rule);
  if (Object.keys(faults).length) throw invalid(faults);
  const [choices, scenes] = await Promise.all([readChoices(ctx), setScenes(ctx, rule, request.record_id ?? null)]);
  checkActions(rule, choices);

  const circumstancesOf = await readCircumstances(ctx, scenes);
  const fits = (one: Scene): boolean => rule.conditions.every((each) => conditionHolds(each, circumstancesOf(one)));
  const scene: Scene = { ...(scenes.find(fits) ?? scenes[0]), isTrial: true };
  const circumstances = circumstancesOf(scene);
  const conditions = rule.conditions.map((condition) => {
    const field = fieldAt(rule.trigger, condition.field);
    const actual = field ? valueInWords(ctx, field, circumstances) : "";
    return { ...condition, holds: conditionHolds(condition, circumstances), actual };
  });
  const steps: Trial["steps"] = [];
  for (const action of rule.actions) {
    try {
      const { summary, madeProject } = only((await performerOf(action).plan(ctx, action, [scene], rule)).deeds);
      scene.madeProject = madeProject ?? scene.madeProject;
      steps.push({ type: action.type, summary, fails: false });
    } catch (error) {
      steps.push({ type: action.type, summary: reasonInWords(error), fails: true });
    }
  }
  return { matches: conditions.every(({ holds }) => holds), conditions, steps };
}
