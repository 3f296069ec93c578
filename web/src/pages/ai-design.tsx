export const DesignPage = (): null => null;
