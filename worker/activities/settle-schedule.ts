import type { Activity } from "../../db/model/activities";
import {
  allDay,
  longestScheduleDays,
  minutesOf,
  minutesPerDay,
  type Schedule,
  timed,
  usualLengthMinutes,
} from "../../db/model/schedules";
import type { Ctx } from "../lib/context";
import { invalid } from "../lib/problems";

export const scheduleFields = ["date", "starts_at", "ends_at"] as const;

/** The whole schedule that follows from the parts which were sent. */
export function settleSchedule(ctx: Ctx, before: Activity | null, sent: Partial<Schedule>): Partial<Schedule> {
  if (before && scheduleFields.every((field) => sent[field] === undefined)) return {};
  if (sent.date) return allDay(sent.date, ctx.workspace.time_zone);

  const former = before?.date ? null : before;
  const start = sent.starts_at ?? former?.starts_at;
  if (!start) throw invalid({ starts_at: "Give the start, or a date for an all-day activity." });
  const usualLength = former ? minutesOf(former) : usualLengthMinutes;
  const length = sent.ends_at ? minutesOf({ starts_at: start, ends_at: sent.ends_at }) : usualLength;
  if (length < 0) throw invalid({ ends_at: "The end must not be before the start." });
  if (length > longestScheduleDays * minutesPerDay)
    throw invalid({ ends_at: `An activity can take at most ${longestScheduleDays} days.` });
  return timed(new Date(start).toISOString(), length);
}
