import { z } from "zod";
import { isDay, isTimeZone } from "./days";
import { limits } from "./limits";
import { currencies } from "./money";
import { type Vocabulary, valuesOf } from "./vocabulary";

// What a request may send.

export const id = z.guid("Give an id, which is a UUID.").toLowerCase();

export function text(maxLength: number): z.ZodString {
  return z
    .string()
    .max(maxLength, { abort: true })
    .refine((value) => !value.includes("\0"), "Remove the null character.")
    .overwrite((value) => value.toWellFormed());
}

export function line(maxLength: number): z.ZodString {
  return text(maxLength).overwrite((value) => value.replace(/[\r\n\t]+/g, " ").trim());
}

export const name = line(limits.nameLength).min(1, "Enter a name.");
export const longText = text(limits.textLength);
export const email = line(254).toLowerCase().regex(z.regexes.html5Email, "Enter an address like name@example.com.");
export const website = line(500)
  .overwrite((address) => (/^[a-z][a-z\d+.-]*:(?!\d)/i.test(address) ? address : `https://${address}`))
  .refine(
    (address) => /^https?:\/\/[^\s/.]+\.\S+$/i.test(address) && URL.canParse(address),
    "Enter an address like example.com.",
  );
export const day = z
  .string()
  .refine(isDay, "Give a real day between 1900 and 2999, as YYYY-MM-DD.")
  .meta({ format: "date" });
export const givenMoment = z.iso
  .datetime({ offset: true, abort: true, error: "Give a moment with its offset, like 2027-01-31T09:00:00Z." })
  .refine((text) => isDay(text.slice(0, 10)), "Give a moment between 1900 and 2999.");
export const amount = z
  .int("Give a whole number of the currency's minor unit, such as cents.")
  .min(0, "The amount cannot be below zero.")
  .max(limits.amount, "The amount is too large.");
export const positiveAmount = amount.min(1, "Enter an amount above zero.");
export const currency = z.string().refine((code) => currencies.includes(code), "Give an ISO 4217 code, such as USD.");
export const timeZone = line(64).refine(isTimeZone, "Give an IANA time zone, such as Europe/Berlin.");

/** Entries that are not text are dropped, as are blanks and repeats. */
export function labels(maxCount: number): z.ZodType<string[], unknown> {
  return z.preprocess(
    (value) => (Array.isArray(value) ? value.filter((entry) => typeof entry === "string") : value),
    z
      .array(line(limits.tagLength))
      .max(maxCount)
      .overwrite((entries) => [...new Set(entries)].filter(Boolean)),
  );
}

export function choice<Value extends string>(vocabulary: Vocabulary<Value>): z.ZodEnum<{ [V in Value]: V }> {
  return z.enum(valuesOf(vocabulary));
}

// What an answer holds. These check nothing further, so a rule made stricter never locks out stored data.

export const storedId = z.string().meta({ format: "uuid" });
export const storedDay = z.string().meta({ format: "date" });
export const moment = z.string().meta({ format: "date-time" });

export const BaseRecord = z.object({
  id: storedId,
  name: z.string(),
  user_id: storedId.nullable().describe("Who made the record; null for Automation."),
  created_at: moment,
  updated_at: moment,
  deleted_at: moment.nullable(),
});
export type BaseRecord = z.infer<typeof BaseRecord>;

export interface Page<Item> {
  items: Item[];
  next_cursor: string | null;
  total?: number;
}

export function pageOf<Item>(item: z.ZodType<Item>): z.ZodType<Page<Item>> {
  return z.object({ items: z.array(item), next_cursor: z.string().nullable(), total: z.int().optional() });
}

export const Group = z.object({
  value: z.string().nullable(),
  label: z.string().nullable(),
  count: z.int(),
  count_is_capped: z.boolean(),
});
export type Group = z.infer<typeof Group>;

export const GroupList = z.object({ items: z.array(Group), has_more: z.boolean() });
export type GroupList = z.infer<typeof GroupList>;
