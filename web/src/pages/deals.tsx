export const LeadsPage = (): null => null;
export const ProspectsPage = (): null => null;
export const OpportunitiesPage = (): null => null;
export const DealsPage = (): null => null;
export const AllDealsPage = (): null => null;
