import { inArray, isNull, sql } from "drizzle-orm";
import { faultsOfRule } from "../../db/model/automation/rule-faults";
import { AutomationRule } from "../../db/model/automation/rules";
import { triggerNames, triggers } from "../../db/model/automation/triggers";
import { kindOfRule, ruleKinds, ruleLimits } from "../../db/model/automation/vocabulary";
import { ruleRuns, automationRules as table } from "../../db/schema/process";
import type { Guard, RecordChange } from "../lib/changes";
import type { Ctx } from "../lib/context";
import { isAmong, type Statement } from "../lib/database";
import { choiceFilter } from "../lib/filters";
import { conflict, invalid } from "../lib/problems";
import { defineResource } from "../lib/resource";
import { editsOf, idsOf } from "../lib/roll-up";

type Change = RecordChange<AutomationRule>;

const failureCount = sql`select count(*) from ${ruleRuns} indexed by rule_runs_by_status
  where ${inArray(ruleRuns.status, ["failed", "retrying"])} and ${ruleRuns.rule_id} = ${table.id}`;

const withinLimit: Guard = {
  name: "rules_within_limit",
  holds: sql`(select count(*) from ${table} where ${table.deleted_at} is null) <= ${ruleLimits.rules}`,
  problem: conflict("too_many_rules", `A workspace can have at most ${ruleLimits.rules} rules.`),
  afterWrites: true,
};

/** What fell due before a rule was made, switched on or timed anew does not set it off. */
function startClock(ctx: Ctx, changes: Change[]): Statement[] {
  const timing = ["trigger", "offset", "schedule", "enabled", "deleted_at"];
  const ids = idsOf([...changes.filter(({ before }) => !before), ...editsOf(changes, timing)]);
  return ids.length ? [ctx.db.update(table).set({ checked_until: ctx.now }).where(isAmong(table.id, ids))] : [];
}

export const rules = defineResource<AutomationRule>({
  entity: "automation_rule",
  shape: AutomationRule,
  derived: { failure_count: sql`(${failureCount})` },
  filters: {
    kind: choiceFilter("kind", table.kind, ruleKinds),
    trigger: choiceFilter(
      "trigger",
      table.trigger,
      Object.fromEntries(triggerNames.map((name) => [name, triggers[name].label])),
    ),
  },
  defaultSort: "created_at",
  interdependent: ["trigger", "offset", "schedule", "conditions", "actions"],
  settle: (_ctx, { after }) => {
    const faults = faultsOfRule(after);
    if (Object.keys(faults).length) throw invalid(faults);
    const { needs } = triggers[after.trigger];
    return {
      kind: kindOfRule(after),
      offset: needs === "offset" ? after.offset : null,
      schedule: needs === "schedule" ? after.schedule : null,
    };
  },
  entails: (_ctx, changes) => ({
    guards: changes.some(({ before }) => !before || before.deleted_at) ? [withinLimit] : [],
  }),
  afterWrite: startClock,
});

export function allRules(ctx: Ctx): Promise<AutomationRule[]> {
  return ctx.read(ctx.db.select(rules.selection).from(table).where(isNull(table.deleted_at))) as Promise<
    AutomationRule[]
  >;
}
