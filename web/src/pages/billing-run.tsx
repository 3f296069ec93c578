export const BillingRunPage = (): null => null;
