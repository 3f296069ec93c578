export const BillingSettingsPage = (): null => null;
