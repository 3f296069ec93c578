export const RatesPage = (): null => null;
