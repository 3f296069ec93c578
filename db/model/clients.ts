import { z } from "zod";
import { BaseRecord, choice, day, email, id, line, longText, name, storedId } from "./fields";
import { clientStatuses } from "./vocabulary";

export const Client = BaseRecord.extend({
  status: choice(clientStatuses),
  owner_id: storedId.nullable(),
  owner_name: z.string().nullable(),
  email: z.string().nullable(),
  phone: z.string().nullable(),
  website: z.string().nullable(),
  notes: z.string(),
  open_project_count: z.int(),
}).meta({ id: "Client" });
export type Client = z.infer<typeof Client>;

const website = line(500)
  .overwrite((address) => (/^[a-z][a-z\d+.-]*:(?!\d)/i.test(address) ? address : `https://${address}`))
  .refine(
    (address) => /^https?:\/\/[^\s/.]+\.\S+$/i.test(address) && URL.canParse(address),
    "Enter an address like example.com.",
  );

export const ClientPatch = z
  .strictObject({
    name,
    status: choice(clientStatuses),
    owner_id: id.nullable(),
    email: email.nullable(),
    phone: line(50).nullable(),
    website: website.nullable(),
    notes: longText,
  })
  .partial();

export const NewClient = ClientPatch.required({ name: true });

export const Onboarding = z.strictObject({
  package_id: id,
  start_date: day.optional(),
  assign_by_load: z.boolean().optional().describe("Shares each team's tasks among its members."),
});
export type Onboarding = z.infer<typeof Onboarding>;
