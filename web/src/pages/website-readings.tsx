export const WebsiteReadingsPage = (): null => null;
