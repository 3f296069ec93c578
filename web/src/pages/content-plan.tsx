export const ContentPlanPage = (): null => null;
