import type { Area } from "../../lib/area";

export const invoiceDocumentFlow: Area = {};
