import type { Area } from "../lib/area";

export const salesArea: Area = {};
