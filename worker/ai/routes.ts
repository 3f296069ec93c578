import type { Area } from "../lib/area";

export const aiArea: Area = { routes: {} };
