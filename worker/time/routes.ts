import type { Area } from "../lib/area";

export const timeArea: Area = {};
