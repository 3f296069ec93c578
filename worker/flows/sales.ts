import type { Area } from "../lib/area";

export const salesFlow: Area = {};
