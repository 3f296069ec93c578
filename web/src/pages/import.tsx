export const ImportPage = (): null => null;
