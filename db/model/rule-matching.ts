import type { AutomationRule } from "./automation";

type RuleDefinition = Pick<AutomationRule, "name" | "trigger" | "conditions" | "actions">;

export function onboardingRuleFor(service: string): RuleDefinition {
  return {
    name: `Client Onboarded: ${service}`,
    trigger: "client.onboarded",
    conditions: [{ field: "service", operator: "is", value: service }],
    actions: [{ type: "create_package_tasks" }],
  };
}

export function onboardsService(rule: RuleDefinition, service: string): boolean {
  return rule.trigger === "client.onboarded" && rule.conditions.every(({ value }) => value === service);
}
