export const ActivitiesPage = (): null => null;
