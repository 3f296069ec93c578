export const ContentIdeasPage = (): null => null;
