export const BrandGuidelinesPage = (): null => null;
