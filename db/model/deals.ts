import { z } from "zod";
import {
  amount,
  BaseRecord,
  choice,
  currency,
  day,
  id,
  labels,
  line,
  longText,
  moment,
  name,
  storedDay,
  storedId,
  text,
} from "./fields";
import { limits } from "./limits";
import { distinct } from "./parties";
import { quietDays, salesLimits } from "./pipeline";
import { dealPhases, dealStatuses } from "./vocabulary";

export const Deal = BaseRecord.extend({
  phase: choice(dealPhases),
  status: choice(dealStatuses),
  company_id: storedId.nullable(),
  company_name: z.string().nullable(),
  contact_id: storedId.nullable(),
  contact_name: z.string().nullable(),
  other_contact_ids: z.array(storedId),
  other_contact_names: z.array(z.string()),
  owner_id: storedId.nullable(),
  owner_name: z.string().nullable(),
  client_id: storedId.nullable().describe("The client that winning made, or that the deal sells more to."),
  client_name: z.string().nullable(),
  source: z.string().nullable(),
  value: z.int().nullable(),
  currency: z.string(),
  probability: z.int().describe("In percent."),
  weighted_value: z.int().nullable().describe("The value times the probability."),
  expected_close_date: storedDay.nullable(),
  package_ids: z.array(storedId),
  package_names: z.array(z.string()),
  next_step: z.string().nullable(),
  next_step_date: storedDay.nullable(),
  lost_reason: z.string().nullable(),
  opened_date: storedDay,
  closed_date: storedDay.nullable(),
  first_won_at: moment.nullable().describe("Null for a deal that was imported as won."),
  phase_entered_at: moment,
  last_touched_at: moment.describe("The last edit, comment or finished activity."),
  quiet: z.boolean().describe(`Open, and untouched for ${quietDays} days.`),
  tags: z.array(z.string()),
  notes: z.string(),
  position: z.string(),
}).meta({ id: "Deal" });
export type Deal = z.infer<typeof Deal>;

export const lostReason = text(salesLimits.lostReasonLength).trim().min(1, "Say why the deal was lost.");
export const packageIds = distinct(id, salesLimits.packages);

const dealInput = {
  name,
  phase: choice(dealPhases),
  company_id: id.nullable(),
  contact_id: id.nullable(),
  other_contact_ids: distinct(id, salesLimits.listEntries),
  owner_id: id.nullable(),
  client_id: id.nullable(),
  source: line(100).nullable(),
  value: amount.nullable(),
  currency,
  probability: z.int("Give a whole percentage.").min(0).max(100),
  expected_close_date: day.nullable(),
  package_ids: packageIds,
  next_step: line(300).nullable(),
  next_step_date: day.nullable(),
  tags: labels(limits.tags),
  notes: longText,
};

/** The status is not among these: only winning, losing and reopening change it. */
export const DealPatch = z.strictObject({ ...dealInput, lost_reason: lostReason }).partial();

export const NewDeal = z
  .strictObject({ ...dealInput, opened_date: day.describe("Today, unless the deal began earlier.") })
  .partial()
  .required({ name: true });
