import { z } from "zod";
import { BaseRecord, choice, line } from "./fields";
import { channels, postFormats } from "./vocabulary";

export const RhythmSlot = z.strictObject({
  weekday: z.int().min(1).max(7).describe("1 is Monday."),
  time: z.iso.time({ precision: -1 }).describe("HH:MM, in the client's time zone."),
  channel: choice(channels),
  format: choice(postFormats),
  theme: line(200),
});
export type RhythmSlot = z.infer<typeof RhythmSlot>;

export const PlanTemplate = BaseRecord.extend({ description: z.string(), slots: z.array(RhythmSlot) }).meta({
  id: "PlanTemplate",
});
export type PlanTemplate = z.infer<typeof PlanTemplate>;
