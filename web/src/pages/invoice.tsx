export const InvoicePage = (): null => null;
