import { z } from "zod";
import { BaseRecord, choice, email, id, line, moment, name, text } from "../fields";
import { limits } from "../limits";
import { type ProcedureKind, procedureKinds } from "../procedure-kinds";
import { priorities, teams } from "../vocabulary";
import { recipients, taskOwners } from "./actions";
import { operators } from "./operators";
import { scheduleUnits, triggerNames, usualRuleTime } from "./triggers";
import { ruleKinds, ruleLimits } from "./vocabulary";

const time = z
  .string()
  .regex(/^([01]\d|2[0-3]):[0-5]\d$/, "Give a time like 09:00.")
  .default(usualRuleTime)
  .describe("In the workspace's time zone.");
const days = z.int().min(0).max(ruleLimits.days).default(0).describe("Counted from the day of the trigger.");
const fieldPath = line(64).min(1, "Choose a field.");
const chosen = (what: string): z.ZodType<string, string> => z.guid(`Choose ${what}.`).toLowerCase();

const RuleOffset = z.strictObject({
  field: fieldPath,
  days: z.int().min(-ruleLimits.days).max(ruleLimits.days).describe("Below zero is before the date."),
  time,
});
export type RuleOffset = z.infer<typeof RuleOffset>;

const RuleSchedule = z.strictObject({
  every: choice(scheduleUnits),
  weekday: z.int().min(0).max(6).default(1).describe("Of a weekly schedule. 0 is Sunday."),
  day: z.int().min(1).max(31).default(1).describe("Of a monthly schedule. A shorter month takes its last."),
  time,
});
export type RuleSchedule = z.infer<typeof RuleSchedule>;

const RuleCondition = z.strictObject({
  field: fieldPath,
  operator: choice(operators),
  value: z
    .union([line(limits.nameLength), z.number(), z.array(line(64)).max(ruleLimits.values), z.null()])
    .default(null),
});
export type RuleCondition = z.infer<typeof RuleCondition>;

const newTasks = {
  template_id: id.nullable().default(null).describe("A task template. Without one, give a name."),
  name: line(limits.nameLength).default(""),
  quantity: z.int().min(1).max(ruleLimits.quantity).default(1),
  days,
  team: choice(teams).nullable().default(null),
  priority: choice(priorities).nullable().default(null),
  owner: z
    .union([choice(taskOwners), id])
    .nullable()
    .default(null),
};

const audience = {
  to: z.array(choice(recipients)).max(ruleLimits.values).default([]),
  member_ids: z.array(id).max(ruleLimits.values).default([]),
};

const RuleAction = z.discriminatedUnion(
  "type",
  [
    z.strictObject({
      type: z.literal("create_package_tasks"),
      package_id: id.nullable().default(null).describe("Null for the project's own."),
    }),
    z.strictObject({
      type: z.literal("create_project"),
      template_id: id.nullable().default(null).describe("A project template. Without one, give a name."),
      name: line(limits.nameLength).default(""),
      days,
    }),
    z.strictObject({ type: z.literal("create_tasks"), ...newTasks }),
    z.strictObject({ type: z.literal("create_subtasks"), ...newTasks }),
    z.strictObject({
      type: z.literal("set_field"),
      field: fieldPath,
      value: z
        .union([text(ruleLimits.messageLength), z.number(), z.null()])
        .describe("A date takes the days from the trigger, and tags take one to add. Null empties the field."),
    }),
    z.strictObject({
      type: z.literal("assign"),
      member_id: id.nullable().default(null),
      team: choice(teams).nullable().default(null).describe("Its least loaded member, if no member is given."),
    }),
    z.strictObject({ type: z.literal("apply_checklist"), template_id: chosen("a checklist") }),
    z.strictObject({
      type: z.literal("start_procedure"),
      kind: z.enum(Object.keys(procedureKinds) as ProcedureKind[], "Choose a procedure."),
    }),
    z.strictObject({
      type: z.literal("notify"),
      ...audience,
      message: text(ruleLimits.messageLength).trim().min(1, "Write the message."),
    }),
    z.strictObject({
      type: z.literal("send_mail"),
      ...audience,
      addresses: z.array(email).max(ruleLimits.values).default([]),
      subject: line(limits.nameLength).min(1, "Write the subject."),
      body: text(ruleLimits.mailLength).trim().min(1, "Write the mail."),
    }),
    z.strictObject({ type: z.literal("call_webhook"), webhook_id: chosen("a webhook") }),
  ],
  "Choose an action.",
);
export type RuleAction = z.infer<typeof RuleAction>;

const ruleFields = {
  trigger: z.enum(triggerNames, "Choose a trigger."),
  offset: RuleOffset.nullable().describe("For a trigger that ends in `.date`."),
  schedule: RuleSchedule.nullable(),
  conditions: z.array(RuleCondition).max(ruleLimits.conditions).describe("All must hold."),
  actions: z.array(RuleAction).min(1, "Add an action.").max(ruleLimits.actions),
};

export const AutomationRule = BaseRecord.extend({
  ...ruleFields,
  kind: choice(ruleKinds),
  enabled: z.boolean(),
  execution_count: z.int().describe("Runs that ended well."),
  last_executed_at: moment.nullable().describe("When a run last ended well or failed."),
  failure_count: z.int().describe("Runs in the log that have failed or are being retried."),
}).meta({ id: "AutomationRule" });
export type AutomationRule = z.infer<typeof AutomationRule>;
export type RuleDefinition = Pick<AutomationRule, "name" | keyof typeof ruleFields>;

export const RulePatch = z.strictObject({ name, ...ruleFields, enabled: z.boolean() }).partial();
export const NewRule = RulePatch.required({ name: true, trigger: true, actions: true });
