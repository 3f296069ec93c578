export const SubscriptionsPage = (): null => null;
