import { z } from "zod";
import { amount, currency, day, id, storedDay, storedId } from "./fields";
import { timeLimits } from "./time-tracking";

export type RateKind = "billing" | "cost";

export const Rate = z
  .object({
    id: storedId,
    member_id: storedId.nullable(),
    member_name: z.string().nullable(),
    client_id: storedId.nullable(),
    client_name: z.string().nullable(),
    from_date: storedDay,
    amount: z.int().nullable().describe("For an hour. Null ends the rate."),
    currency: z.string(),
  })
  .meta({ id: "Rate" });
export type Rate = z.infer<typeof Rate>;

export const NewBillingRate = z.strictObject({
  member_id: id.nullish(),
  client_id: id.nullish(),
  from_date: day.optional().describe("Today by default."),
  amount: amount.max(timeLimits.rate, "This is too high for an hourly rate.").nullable(),
  currency: currency.optional().describe("By default the client's, or the workspace's."),
});
export type NewRate = z.infer<typeof NewBillingRate>;

export const NewCostRate = NewBillingRate.omit({ client_id: true }).extend({ member_id: id });

export const Repricing = z.strictObject({
  date_from: day,
  date_to: day.optional(),
  replace: z.boolean().optional().describe("Also changes unbilled entries that have a rate already."),
});
export type Repricing = z.infer<typeof Repricing>;

export const Repriced = z.object({ changed: z.int(), has_more: z.boolean().describe("Call again for the rest.") });
export type Repriced = z.infer<typeof Repriced>;
