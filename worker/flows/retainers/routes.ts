import type { Area } from "../../lib/area";

export const retainerFlow: Area = {};
