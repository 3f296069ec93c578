export const InvoicesPage = (): null => null;
