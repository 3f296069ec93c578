export const ContentPlansPage = (): null => null;
