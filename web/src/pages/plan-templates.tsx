export const PlanTemplatesPage = (): null => null;
