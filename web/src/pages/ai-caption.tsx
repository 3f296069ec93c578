export const CaptionPage = (): null => null;
