export const PlanSlotsPage = (): null => null;
