// Inputs and stored shapes that invoices, clients and the billing settings share.
import { z } from "zod";
import { scaled, unscaled } from "./decimals";
import { line, text } from "./fields";
import { invoiceLimits, taxKey } from "./invoice-lines";
import { limits } from "./limits";

/** Stored in its shortest form, so that "19.0" and "19" are one rate. */
function decimal(digits: number, places: number, example: string): z.ZodString {
  const message = `Give a decimal as text, such as "${example}", with at most ${digits} digits and ${places} decimals.`;
  const pattern = new RegExp(`^-?\\d{1,${digits}}(\\.\\d{1,${places}})?$`);
  return z
    .string(message)
    .regex(pattern, { message, abort: true })
    .overwrite((value) => (pattern.test(value) ? unscaled(scaled(value, places), places) : value));
}

function percentFrom(lowest: number): z.ZodString {
  return decimal(3, invoiceLimits.percentPlaces, "7.5").refine(
    (value) => Number(value) >= lowest && Number(value) <= 100,
    { message: `Give a percentage from ${lowest} to 100.`, abort: true },
  );
}

export const quantity = decimal(12, invoiceLimits.quantityPlaces, "1.5");
export const discountPercent = percentFrom(0);
export const price = z
  .int("Give a whole number of the currency's minor unit, such as cents.")
  .min(-limits.amount, "The amount is too far below zero.")
  .max(limits.amount, "The amount is too large.");
export const termsDays = z.int().min(0).max(invoiceLimits.termsDays);
export const postalAddress = text(1000);
export const reference = line(100);

export const NewTax = z.strictObject({
  name: line(invoiceLimits.taxNameLength).min(1, "Enter a name."),
  rate: percentFrom(-100).describe("In percent. A withholding is negative."),
});

export function eachOnce<Item>(keyOf: (item: Item) => unknown): (items: Item[]) => boolean {
  return (items) => new Set(items.map(keyOf)).size === items.length;
}

export const taxList = z
  .array(NewTax)
  .max(invoiceLimits.taxesPerLine, { abort: true })
  .refine(eachOnce(taxKey), "Name each tax once.");

export const StoredTax = z.object({ name: z.string(), rate: z.string() });
