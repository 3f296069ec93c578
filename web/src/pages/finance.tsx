export const FinancePage = (): null => null;
