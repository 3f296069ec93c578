import { z } from "zod";
import { choice, id, moment, storedId, website } from "./fields";
import { foundFields, readingOutcomes, readingReasons } from "./reading-vocabulary";

export const Found = z
  .object({
    name: z.string(),
    description: z.string(),
    logo: z.string().describe("The image's address."),
    website: z.string().describe("Offered to a company that has none."),
    email: z.string(),
    phone: z.string(),
    street: z.string(),
    postcode: z.string(),
    city: z.string(),
    region: z.string(),
    country: z.string(),
    social_links: z.array(z.string()),
  })
  .partial();
export type Found = z.infer<typeof Found>;

export const WebsiteReading = z
  .object({
    id: storedId,
    created_at: moment,
    user_id: storedId,
    user_name: z.string().nullable(),
    company_id: storedId,
    company_name: z.string().nullable(),
    address: z.string(),
    final_address: z.string().nullable().describe("Of the page that was read, after any redirects."),
    outcome: choice(readingOutcomes),
    reason: choice(readingReasons).nullable(),
    detail: z.string().nullable().describe("The reason, in a sentence."),
    duration_ms: z.int(),
    page_bytes: z.int().nullable(),
    found: Found,
    accepted: z.array(choice(foundFields)),
  })
  .meta({ id: "WebsiteReading" });
export type WebsiteReading = z.infer<typeof WebsiteReading>;

export const NewWebsiteReading = z.strictObject({
  id: id.optional().describe("Sending the same id again gives the same reading."),
  company_id: id,
  address: website.optional().describe("The company's website by default."),
});
export type NewWebsiteReading = z.infer<typeof NewWebsiteReading>;

export const Acceptance = z.strictObject({
  fields: z.array(choice(foundFields)).min(1, "Choose at least one value.").max(Object.keys(foundFields).length),
});

export const ReadingTotals = z.object({
  count: z.int(),
  count_is_capped: z.boolean(),
  read_count: z.int(),
  refused_count: z.int(),
  failed_count: z.int(),
  found_value_count: z.int(),
  accepted_value_count: z.int(),
  average_duration_ms: z.int().nullable(),
  page_bytes: z.int(),
});
export type ReadingTotals = z.infer<typeof ReadingTotals>;
