import { z } from "zod";
import { currency, email, line, storedId, text, website } from "./fields";
import { eachOnce, NewTax, postalAddress, reference, StoredTax, termsDays } from "./invoice-fields";
import { invoiceLimits, taxKey } from "./invoice-lines";
import { isNumberFormat } from "./invoice-numbers";
import { limits } from "./limits";

const TaxRate = StoredTax.extend({ is_default: z.boolean().describe("For clients without taxes of their own.") });
export type TaxRate = z.infer<typeof TaxRate>;

const PaymentMethod = z.object({ currency: z.string(), instructions: z.string(), link: z.string().nullable() });
export type PaymentMethod = z.infer<typeof PaymentMethod>;

export const BillingSettings = z
  .object({
    legal_name: z.string().nullable().describe("Without it, invoices carry the workspace's name."),
    address: z.string(),
    tax_id: z.string().nullable(),
    email: z.string().nullable(),
    logo_id: storedId.nullable().describe("Without it, invoices carry the workspace's logo."),
    footer: z.string(),
    invoice_number_format: z.string(),
    next_invoice_number: z.int(),
    credit_note_number_format: z.string(),
    next_credit_note_number: z.int(),
    payment_terms_days: z.int(),
    tax_rates: z.array(TaxRate),
    payment_methods: z.array(PaymentMethod),
    sends_reminders: z.boolean(),
    reminder_days: z.array(z.int()).describe("Days after the due date."),
  })
  .meta({ id: "BillingSettings" });
export type BillingSettings = z.infer<typeof BillingSettings>;

const numberFormat = line(40).refine(
  isNumberFormat,
  "Use one counter, such as {N} or {NNNN}. Beside it, only {YYYY}, {YY} and {MM} can stand in braces.",
);
const counter = z.int().min(1).max(9_999_999_999);

export const BillingSettingsPatch = z
  .strictObject({
    legal_name: line(limits.nameLength).nullable(),
    address: postalAddress,
    tax_id: reference.nullable(),
    email: email.nullable(),
    footer: text(1000),
    invoice_number_format: numberFormat,
    next_invoice_number: counter,
    credit_note_number_format: numberFormat,
    next_credit_note_number: counter,
    payment_terms_days: termsDays,
    tax_rates: z
      .array(NewTax.extend({ is_default: z.boolean().default(false) }))
      .max(invoiceLimits.taxRates, { abort: true })
      .refine(eachOnce(taxKey), "Name each tax once.")
      .refine(
        (rates) => rates.filter(({ is_default }) => is_default).length <= invoiceLimits.taxesPerLine,
        `At most ${invoiceLimits.taxesPerLine} taxes can be the default.`,
      ),
    payment_methods: z
      .array(z.strictObject({ currency, instructions: text(2000).default(""), link: website.nullable().default(null) }))
      .max(50)
      .refine(
        eachOnce((method: PaymentMethod) => method.currency),
        "Name each currency once.",
      ),
    sends_reminders: z.boolean(),
    reminder_days: z
      .array(z.int().min(1).max(invoiceLimits.termsDays))
      .max(10)
      .overwrite((days) => [...new Set(days)].sort((a, b) => a - b)),
    expected: z
      .strictObject(BillingSettings.shape)
      .partial()
      .describe("409 if one of these fields has another value by now."),
  })
  .partial();
export type BillingSettingsPatch = z.infer<typeof BillingSettingsPatch>;
