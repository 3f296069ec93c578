export const PaymentsPage = (): null => null;
