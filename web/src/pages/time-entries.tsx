export const TimeEntriesPage = (): null => null;
