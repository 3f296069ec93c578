export const SharedInvoicePage = (): null => null;
