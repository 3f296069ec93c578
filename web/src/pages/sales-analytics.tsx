export const SalesAnalyticsPage = (): null => null;
