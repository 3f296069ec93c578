import type { Area } from "../lib/area";

export const figureArea: Area = {};
