export const ContentAnalyticsPage = (): null => null;
