export const TimesheetPage = (): null => null;
