import type { Area } from "../../lib/area";

export const importFlow: Area = {};
