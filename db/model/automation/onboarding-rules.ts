import type { RuleDefinition } from "./rules";

const serviceField = "service.category";

export function onboardingRuleFor(service: string): RuleDefinition {
  return {
    name: `Client Onboarded: ${service}`,
    trigger: "client.onboarded",
    offset: null,
    schedule: null,
    conditions: [{ field: serviceField, operator: "is", value: service }],
    actions: [{ type: "create_package_tasks", package_id: null }],
  };
}

/** The service that the rule is limited to, if it names one. */
export function serviceOfRule({ conditions }: RuleDefinition): string | undefined {
  const value = conditions.find(({ field, operator }) => field === serviceField && operator === "is")?.value;
  return typeof value === "string" ? value : undefined;
}

/** Whether the rule makes the tasks of this service's packages, for some clients or all. */
export function onboardsService(rule: RuleDefinition, service: string): boolean {
  return (
    rule.trigger === "client.onboarded" &&
    rule.actions.some(({ type }) => type === "create_package_tasks") &&
    (serviceOfRule(rule) ?? service).toLowerCase() === service.toLowerCase()
  );
}
