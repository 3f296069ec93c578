import type { Area } from "../../lib/area";

export const billingRunFlow: Area = {};
