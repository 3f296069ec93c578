export const AiPage = (): null => null;
