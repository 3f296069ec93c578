import { z } from "zod";
import { BaseRecord, moment } from "./fields";

export const RuleCondition = z.object({ field: z.literal("service"), operator: z.literal("is"), value: z.string() });
export type RuleCondition = z.infer<typeof RuleCondition>;

export const RuleAction = z.object({ type: z.literal("create_package_tasks") });
export type RuleAction = z.infer<typeof RuleAction>;

export const AutomationRule = BaseRecord.extend({
  trigger: z.literal("client.onboarded"),
  conditions: z.array(RuleCondition),
  actions: z.array(RuleAction),
  enabled: z.boolean(),
  execution_count: z.int(),
  last_executed_at: moment.nullable(),
}).meta({ id: "AutomationRule" });
export type AutomationRule = z.infer<typeof AutomationRule>;
