import type { Area } from "../../lib/area";

export const approvalFlow: Area = { routes: {} };
