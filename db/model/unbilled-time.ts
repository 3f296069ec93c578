import { z } from "zod";
import { day, storedDay, storedId } from "./fields";
import { invoiceLimits } from "./invoice-lines";

/** The unbilled time of one client and project at one rate, which makes one line of an invoice. */
export const TimeLine = z.object({
  key: z.string().describe("Names the line for add-time."),
  client_id: storedId.describe("Whom the work was for."),
  client_name: z.string(),
  project_id: storedId.nullable(),
  project_name: z.string().nullable(),
  first_date: storedDay,
  last_date: storedDay,
  minutes: z.int(),
  rate: z.int().describe("For an hour."),
  currency: z.string(),
  amount: z.int(),
});
export type TimeLine = z.infer<typeof TimeLine>;

export const UnbilledTime = z.object({
  lines: z.array(TimeLine),
  other_currencies: z.array(z.object({ currency: z.string(), minutes: z.int() })),
  unrated_minutes: z.int(),
  covered_minutes: z.int().describe("On retainers' projects, whether it is among the lines or not."),
});
export type UnbilledTime = z.infer<typeof UnbilledTime>;

const until = day.optional().describe("The last day whose time counts. Today by default.");
const covered = "Whether time on retainers' projects is billed as well.";

export const UnbilledTimeQuery = z.strictObject({
  until,
  include_covered: z.enum(["true", "false"]).optional().describe(covered),
});

export const TimeChoice = z.strictObject({
  until,
  include_covered: z.boolean().optional().describe(covered),
  keys: z.array(z.string().max(200)).min(1).max(invoiceLimits.lines).optional().describe("All lines by default."),
});
export type TimeChoice = z.infer<typeof TimeChoice>;
