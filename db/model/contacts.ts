import { z } from "zod";
import { isDay } from "./days";
import { email, id, line, storedId } from "./fields";
import { distinct, Party, partyInput, phone } from "./parties";
import { salesLimits } from "./pipeline";

export const Contact = Party.extend({
  company_id: storedId.nullable(),
  company_name: z.string().nullable(),
  job_title: z.string().nullable(),
  other_emails: z.array(z.string()),
  other_phones: z.array(z.string()),
  birthday: z.string().nullable().describe("YYYY-MM-DD, or --MM-DD where the year is not known."),
}).meta({ id: "Contact" });
export type Contact = z.infer<typeof Contact>;

const leapYear = "2000";
const birthday = z
  .string()
  .refine((text) => isDay(text.replace(/^-/, leapYear)), "Give a day as YYYY-MM-DD, or as --MM-DD without the year.");

export const ContactPatch = z
  .strictObject({
    ...partyInput,
    company_id: id.nullable(),
    job_title: line(200).nullable(),
    other_emails: distinct(email, salesLimits.listEntries),
    other_phones: distinct(phone, salesLimits.listEntries),
    birthday: birthday.nullable(),
  })
  .partial();

export const NewContact = ContactPatch.required({ name: true });
