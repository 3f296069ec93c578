import type { Area } from "../lib/area";

export const invoiceArea: Area = {};
