import { z } from "zod";
import { currency, email, id, line, storedId } from "./fields";
import { postalAddress, reference, StoredTax, taxList, termsDays } from "./invoice-fields";
import { invoiceLimits } from "./invoice-lines";
import { limits } from "./limits";

const optionalText = z.string().nullable().optional();

/** Optional, since only those who may read invoices get them. */
export const clientBillingShape = {
  payer_id: storedId.nullable().optional().describe("The client that this one's work is billed to."),
  payer_name: optionalText,
  legal_name: optionalText,
  billing_address: z.string().optional(),
  currency: optionalText.describe("Null for the workspace's."),
  taxes: z.array(StoredTax).nullable().optional().describe("Null for the workspace's default rates."),
  tax_id: optionalText,
  payment_terms_days: z.int().nullable().optional().describe("Null for the workspace's."),
  order_number: optionalText,
  billing_emails: z.array(z.string()).optional(),
};

export const clientBillingInput = {
  payer_id: id.nullable(),
  legal_name: line(limits.nameLength).nullable(),
  billing_address: postalAddress,
  currency: currency.nullable(),
  taxes: taxList.nullable(),
  tax_id: reference.nullable(),
  payment_terms_days: termsDays.nullable(),
  order_number: reference.nullable(),
  billing_emails: z
    .array(email)
    .max(invoiceLimits.recipients)
    .overwrite((addresses) => [...new Set(addresses)]),
};
