import type { Area } from "../../lib/area";

export const contentPlanFlow: Area = { routes: {} };
