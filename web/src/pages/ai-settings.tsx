export const AiSettingsPage = (): null => null;
