export const AiHistoryPage = (): null => null;
