export const CompanyPage = (): null => null;
