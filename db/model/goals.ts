// What the work for a client is meant to achieve. Goals are a field of the client.
import { z } from "zod";
import { day, line, storedDay } from "./fields";
import { limits } from "./limits";

export const Goal = z.object({
  name: z.string(),
  target: z.string().describe("How it is measured, such as 40 bookings a month."),
  due_date: storedDay.nullable(),
  is_reached: z.boolean(),
});
export type Goal = z.infer<typeof Goal>;

export const givenGoals = z
  .array(
    z.strictObject({
      name: line(limits.nameLength).min(1, "Say what the goal is."),
      target: line(limits.nameLength).default(""),
      due_date: day.nullable().default(null),
      is_reached: z.boolean().default(false),
    }),
  )
  .max(limits.goals);
