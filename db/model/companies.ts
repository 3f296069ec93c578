import { z } from "zod";
import { line, longText, storedId, website } from "./fields";
import { distinct, Party, partyInput } from "./parties";
import { salesLimits } from "./pipeline";

export const Company = Party.extend({
  domain: z.string().nullable().describe('The host of the website, without "www.".'),
  industry: z.string().nullable(),
  description: z.string(),
  logo_id: storedId.nullable(),
  social_links: z.array(z.string()),
}).meta({ id: "Company" });
export type Company = z.infer<typeof Company>;

export const CompanyPatch = z
  .strictObject({
    ...partyInput,
    industry: line(100).nullable(),
    description: longText,
    social_links: distinct(website, salesLimits.listEntries),
  })
  .partial();

export const NewCompany = CompanyPatch.required({ name: true });
