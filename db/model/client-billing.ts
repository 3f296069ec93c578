import { z } from "zod";
import { id, storedId } from "./fields";

/** Optional, since only those who may read invoices get them. */
export const clientBillingShape = {
  payer_id: storedId.nullable().optional(),
  payer_name: z.string().nullable().optional(),
};

export const clientBillingInput = { payer_id: id.nullable() };
