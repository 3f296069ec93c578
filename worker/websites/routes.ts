import type { Area } from "../lib/area";

export const websiteArea: Area = {};
