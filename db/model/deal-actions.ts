import { z } from "zod";
import { Onboarding } from "./clients";
import { Company } from "./companies";
import { Contact } from "./contacts";
import { Deal, lostReason, NewDeal, packageIds } from "./deals";
import { choice, day, email, id, line, moment, name, storedDay, storedId, website } from "./fields";
import { phone } from "./parties";
import { monthlyPrice } from "./subscriptions";
import { activityKinds, clientStatuses, dealPhases } from "./vocabulary";
import { Project } from "./work";

/** Who a lead is, as far as that is known. */
export const LeadParties = z
  .strictObject({
    contact_name: name,
    email,
    phone,
    job_title: line(200),
    company_name: name,
    website,
    contact_id: id,
    company_id: id,
  })
  .partial();
export type LeadParties = z.infer<typeof LeadParties>;

export const NewLead = NewDeal.partial().extend({
  ...LeadParties.shape,
  id: id.optional().describe("Sending the same id again gives the same deal."),
  name: name.optional().describe("That of the company, or else of the contact, by default."),
});
export type NewLead = z.infer<typeof NewLead>;

export const LeadMatches = z.object({ company: Company.nullable(), contact: Contact.nullable() });
export type LeadMatches = z.infer<typeof LeadMatches>;

const happened = day.optional().describe("Today, unless it happened earlier.");

export const Conversion = z.strictObject({ phase: choice(dealPhases), date: happened });
export type Conversion = z.infer<typeof Conversion>;

export const Loss = z.strictObject({ lost_reason: lostReason, closed_date: happened });
export type Loss = z.infer<typeof Loss>;

export const Win = z.strictObject({
  package_ids: packageIds.optional().describe("What was sold, if not what was proposed."),
  start_date: day.optional().describe("Of the projects; today by default."),
  prices: z
    .record(id, monthlyPrice)
    .optional()
    .describe("By package, in its currency. By default the deal's value, where that is one package's price."),
  ...Onboarding.pick({ assign_by_load: true, start_retainer: true, draft_invoice: true }).shape,
  new_client_name: name.optional().describe("Makes a client of this name, even if the company has one."),
  closed_date: happened,
});
export type Win = z.infer<typeof Win>;

export const WonDeal = Deal.extend({
  projects: z.array(Project).describe("Empty while the client waits for a manager."),
}).meta({ id: "WonDeal" });
export type WonDeal = z.infer<typeof WonDeal>;

export const ProspectiveClient = z.object({
  id: storedId.nullable().describe("Null if winning would make the client."),
  name: z.string(),
  status: choice(clientStatuses).nullable(),
});
export type ProspectiveClient = z.infer<typeof ProspectiveClient>;

export const SoldPackages = z.object({
  package_ids: z.array(storedId),
  prices: z.record(storedId, z.int()).describe("What was agreed for each, in its currency."),
});
export type SoldPackages = z.infer<typeof SoldPackages>;

export const PhaseTotal = z.object({
  phase: choice(dealPhases),
  currency: z.string(),
  count: z.int(),
  value: z.number(),
  weighted_value: z.number(),
});
export type PhaseTotal = z.infer<typeof PhaseTotal>;

export const DueItem = z.object({
  kind: z.enum(["next_step", ...choice(activityKinds).options]),
  id: storedId.describe("Of the deal for a next step, and else of the activity."),
  name: z.string(),
  about: z.string().nullable().describe("The name of its deal, company or contact."),
  date: storedDay.describe("In the workspace's time zone."),
  starts_at: moment.nullable().describe("Null for what has no time of day."),
});
export type DueItem = z.infer<typeof DueItem>;

export const DealPhrases = z.object({ sources: z.array(z.string()), lost_reasons: z.array(z.string()) });
export type DealPhrases = z.infer<typeof DealPhrases>;
