import { z } from "zod";
import { isDay } from "./days";
import { BaseRecord, choice, id, line, longText, moment, name, storedDay, storedId } from "./fields";
import { slotLimits } from "./slots";
import { channels, postFormats } from "./vocabulary";

export const RhythmSlot = z.strictObject({
  weekday: z.int().min(1).max(7).describe("1 is Monday."),
  time: z.iso.time({ precision: -1, error: "Give a time like 09:00." }).describe("HH:MM, in the client's time zone."),
  channel: choice(channels),
  format: choice(postFormats),
  theme: line(200),
});
export type RhythmSlot = z.infer<typeof RhythmSlot>;

export const PlanTemplate = BaseRecord.extend({ description: z.string(), slots: z.array(RhythmSlot) }).meta({
  id: "PlanTemplate",
});
export type PlanTemplate = z.infer<typeof PlanTemplate>;

function checkRhythm({ value: slots, issues }: z.core.ParsePayload<RhythmSlot[]>): void {
  const keys = slots.map(({ weekday, time, channel }) => `${weekday} ${time} ${channel}`);
  const index = keys.findIndex((key, place) => keys.indexOf(key) < place);
  const message = "This channel already has a slot at this time.";
  if (index >= 0) issues.push({ code: "custom", input: slots, message, path: [index, "time"] });
}

export const PlanTemplatePatch = z
  .strictObject({
    name,
    description: longText,
    slots: z.array(RhythmSlot).min(1, "Add a slot.").max(slotLimits.perWeek, { abort: true }).check(checkRhythm),
  })
  .partial();

export const NewPlanTemplate = PlanTemplatePatch.required({ name: true, slots: true });

export const Filling = z.strictObject({
  plan_id: id.optional(),
  client_id: id.optional().describe("With `month`, in place of `plan_id`. The plan is made if there is none."),
  month: z
    .string()
    .refine((month) => isDay(`${month}-01`), "Give a month as YYYY-MM.")
    .optional(),
  dry_run: z.boolean().optional().describe("Answers with the slots, and stores nothing."),
});
export type Filling = z.infer<typeof Filling>;

export const FilledSlot = RhythmSlot.extend({
  date: storedDay,
  publish_at: moment,
  outcome: z.enum(["created", "reused", "kept"]).describe("`reused` takes one of a retainer's open slots."),
});
export type FilledSlot = z.infer<typeof FilledSlot>;

export const FilledPlan = z
  .object({
    plan_id: storedId.nullable().describe("Null in a dry run that would make the plan."),
    time_zone: z.string(),
    slots: z.array(FilledSlot),
  })
  .meta({ id: "FilledPlan" });
export type FilledPlan = z.infer<typeof FilledPlan>;
