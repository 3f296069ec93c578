import type { Area } from "../lib/area";

export const activityArea: Area = {};
