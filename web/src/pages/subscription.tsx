export const SubscriptionPage = (): null => null;
