import { z } from "zod";
import { day, storedDay, storedId } from "./fields";
import { unprintable } from "./invoice-documents";
import { Invoice } from "./invoices";

export const runLimits = {
  /** In one run, which is one batch. */
  items: 250,
  leftOut: 2000,
} as const;

export const RunChoice = z.strictObject({
  until: day
    .optional()
    .describe("Periods that start by this day, and extras of months that end by it. Today by default."),
  time_until: day.optional().describe("The last day whose time is billed. By default `until`."),
  combine: z.boolean().optional().describe("One invoice for each payer and currency."),
  left_out: z.array(z.string().max(200)).max(runLimits.leftOut).optional().describe("Keys of the preview's items."),
});
export type RunChoice = z.infer<typeof RunChoice>;

export const RunOrder = RunChoice.extend({
  action: z.enum(["draft", "issue", "send"]).describe("Each does what those before it do."),
  fingerprint: z.string().max(100).describe("Of the preview with the same choices. 409 if it no longer holds."),
});
export type RunOrder = z.infer<typeof RunOrder>;

const RunItem = z.object({
  key: z.string(),
  kind: z.enum(["draft", "period", "upgrade", "extra", "time"]),
  client_id: storedId.describe("Whom the work was for."),
  client_name: z.string(),
  description: z.string(),
  amount: z.int().describe("Without tax."),
  invoice_id: storedId.nullable().describe("Of a draft."),
  subscription_id: storedId.nullable(),
  is_left_out: z.boolean(),
});
export type RunItem = z.infer<typeof RunItem>;

const PlannedInvoice = z.object({
  client_id: storedId.describe("Who pays."),
  client_name: z.string(),
  currency: z.string(),
  items: z.array(RunItem),
  total: z.int().nullable().describe("With tax. Null if all its items are left out, or it has a problem."),
  recipients: z.array(z.string()),
  unprintable,
  problem: z.string().nullable().describe("Why the run passes over it."),
  kept_apart: z.string().nullable().describe("Why this draft is not combined with its payer's other items."),
});
export type PlannedInvoice = z.infer<typeof PlannedInvoice>;

export const RunPreview = z.object({
  until: storedDay,
  time_until: storedDay,
  invoices: z.array(PlannedInvoice),
  totals: z.array(z.object({ currency: z.string(), count: z.int(), total: z.int() })),
  fingerprint: z.string(),
  has_more: z.boolean().describe("More is due than one run takes."),
  can_send: z.boolean().describe("False until mail is set up."),
  unrated_minutes: z.int().describe("Billable time that is left out for want of a rate."),
  other_draft_count: z.int().describe("Drafts that bill no retainer and no time, and so are in no run."),
});
export type RunPreview = z.infer<typeof RunPreview>;

export const RunOutcome = z.object({
  items: z.array(Invoice).describe("In the order of the preview. Those that are being mailed have `sent_at`."),
});
export type RunOutcome = z.infer<typeof RunOutcome>;
