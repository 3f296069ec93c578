import type { Area } from "../lib/area";

export const billTimeFlow: Area = {};
