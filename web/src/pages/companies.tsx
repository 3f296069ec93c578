export const CompaniesPage = (): null => null;
