export const AiUsagePage = (): null => null;
