export const FinanceReportsPage = (): null => null;
