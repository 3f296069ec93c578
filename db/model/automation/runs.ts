import { z } from "zod";
import { choice, id, moment, storedId } from "../fields";
import { operators } from "./operators";
import { NewRule } from "./rules";
import { triggerNames } from "./triggers";
import { runStatuses } from "./vocabulary";

const RunStep = z.object({
  type: z.string().describe("Of the action."),
  summary: z.string(),
  href: z.string().nullable().describe("Where the app shows what it made."),
});
export type RunStep = z.infer<typeof RunStep>;

export const RuleRun = z
  .object({
    id: storedId,
    rule_id: storedId,
    rule_name: z.string(),
    trigger: z.enum(triggerNames),
    status: choice(runStatuses),
    entity: z.string().nullable(),
    record_id: storedId.nullable(),
    record_name: z.string().nullable(),
    href: z.string().nullable().describe("Where the app shows the record."),
    steps: z.array(RunStep).describe("The actions that are done."),
    reason: z.string().nullable().describe("Why it has failed or was stopped."),
    attempts: z.int().describe("Failed tries of its current action."),
    next_attempt_at: moment.nullable(),
    created_at: moment,
    finished_at: moment.nullable(),
  })
  .meta({ id: "RuleRun" });
export type RuleRun = z.infer<typeof RuleRun>;

export const TrialRequest = z.strictObject({
  rule: NewRule.partial({ name: true }),
  record_id: id.nullable().optional().describe("Not for the trigger `schedule`."),
});
export type TrialRequest = z.infer<typeof TrialRequest>;

export const Trial = z
  .object({
    matches: z.boolean(),
    conditions: z.array(
      z.object({
        field: z.string(),
        operator: choice(operators),
        holds: z.boolean().describe("`changed` is taken to hold."),
        actual: z.string().describe("The field's value, in words."),
      }),
    ),
    steps: z
      .array(z.object({ type: z.string(), summary: z.string(), fails: z.boolean() }))
      .describe("What each action would do, or why it would fail. Given even if the conditions do not hold."),
  })
  .meta({ id: "RuleTrial" });
export type Trial = z.infer<typeof Trial>;
