export const PlanCalendarPage = (): null => null;
