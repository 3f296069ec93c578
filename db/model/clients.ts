import { z } from "zod";
import { Brand, brandInput } from "./brand";
import { clientBillingInput, clientBillingShape } from "./client-billing";
import { BaseRecord, choice, day, email, id, line, longText, name, storedId, timeZone, website } from "./fields";
import { Goal, givenGoals } from "./goals";
import { monthlyPrice } from "./subscriptions";
import { billingIntervals, clientStatuses } from "./vocabulary";

export const Client = BaseRecord.extend({
  status: choice(clientStatuses),
  owner_id: storedId.nullable(),
  owner_name: z.string().nullable(),
  email: z.string().nullable(),
  phone: z.string().nullable(),
  website: z.string().nullable(),
  notes: z.string(),
  time_zone: z.string().nullable().describe("Of its posts. Null means the workspace's."),
  open_project_count: z.int(),
  company_id: storedId.nullable().optional(),
  company_name: z.string().nullable().optional(),
  contact_id: storedId.nullable().optional(),
  contact_name: z.string().nullable().optional(),
  goals: z.array(Goal),
  ...Brand.shape,
  ...clientBillingShape,
}).meta({ id: "Client" });
export type Client = z.infer<typeof Client>;

export const ClientPatch = z
  .strictObject({
    name,
    status: choice(clientStatuses),
    owner_id: id.nullable(),
    email: email.nullable(),
    phone: line(50).nullable(),
    website: website.nullable(),
    notes: longText,
    time_zone: timeZone.nullable(),
    company_id: id.nullable(),
    contact_id: id.nullable(),
    goals: givenGoals,
    ...brandInput,
    ...clientBillingInput,
  })
  .partial();

export const NewClient = ClientPatch.required({ name: true });

export const Onboarding = z.strictObject({
  package_id: id,
  start_date: day.optional(),
  assign_by_load: z.boolean().optional().describe("Shares each team's tasks among its members."),
  start_retainer: z.boolean().optional().describe("For a monthly package. True by default."),
  draft_invoice: z.boolean().optional().describe("For a one-off package. True by default."),
  price: monthlyPrice.optional().describe("In the package's currency. The package's by default."),
  interval: choice(billingIntervals).optional().describe("Of the retainer. Monthly by default."),
});
export type Onboarding = z.infer<typeof Onboarding>;
