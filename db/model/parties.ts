// What companies and contacts both have.
import { z } from "zod";
import { BaseRecord, email, id, labels, line, longText, name, storedId, website } from "./fields";
import { limits } from "./limits";

export const phone = line(50);

export const Party = BaseRecord.extend({
  owner_id: storedId.nullable(),
  owner_name: z.string().nullable(),
  email: z.string().nullable(),
  phone: z.string().nullable(),
  website: z.string().nullable(),
  street: z.string().nullable(),
  city: z.string().nullable(),
  postcode: z.string().nullable(),
  region: z.string().nullable(),
  country: z.string().nullable(),
  tags: z.array(z.string()),
  notes: z.string(),
  has_duplicate: z.boolean().describe("Another record is likely to be the same one."),
  merged_into_id: storedId.nullable().describe("Set on a record that a merge has put in the trash."),
});
export type Party = z.infer<typeof Party>;

export const partyInput = {
  name,
  owner_id: id.nullable(),
  email: email.nullable(),
  phone: phone.nullable(),
  website: website.nullable(),
  street: line(300).nullable(),
  city: line(100).nullable(),
  postcode: line(30).nullable(),
  region: line(100).nullable(),
  country: line(100).nullable(),
  tags: labels(limits.tags),
  notes: longText,
};

export function distinct(entry: z.ZodType<string>, maxCount: number): z.ZodType<string[]> {
  return z
    .array(entry)
    .max(maxCount)
    .overwrite((entries) => [...new Set(entries)].filter(Boolean));
}

export const Merge = z.strictObject({
  duplicate_id: id.describe("Goes to the trash, and leaves all that it had to the record of the path."),
});
