export const PostCalendarPage = (): null => null;
