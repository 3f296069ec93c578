// When an entry was worked: its day, its length, and its start and end if it has them.
import { movedToDay } from "../../db/model/clock-times";
import { type Day, dayAt, daysBetween } from "../../db/model/days";
import { fieldOf } from "../../db/model/entities";
import { addMinutes } from "../../db/model/schedules";
import type { TimeEntry } from "../../db/model/time-entries";
import { isRunning, minutesBetween, timedMinutes, timeLimits } from "../../db/model/time-tracking";
import type { Ctx } from "../lib/context";
import { invalid } from "../lib/problems";
import type { Draft } from "../lib/resource";

type Span = Partial<Pick<TimeEntry, "date" | "minutes" | "started_at" | "ended_at">>;

function ownZone({ actor, workspace }: Ctx): string {
  return String(fieldOf(actor, "time_zone") ?? workspace.time_zone);
}

/** An evening's work belongs to that day, also where the workspace has reached the next. */
export function ownDayAt(ctx: Ctx, moment = ctx.now): Day {
  return dayAt(new Date(moment), ownZone(ctx));
}

export function stoppedNow(ctx: Ctx, { started_at }: TimeEntry): { minutes: number; ended_at: string } {
  const start = started_at ?? ctx.now;
  const minutes = timedMinutes(start, ctx.now);
  return { minutes, ended_at: addMinutes(start, minutes) };
}

function lengthOf(start: string, end: string, given: number | undefined): number {
  const minutes = minutesBetween(start, end);
  if (minutes < (given === 0 ? 0 : 1)) throw invalid({ ended_at: "Enter an end after the start." });
  if (minutes > timeLimits.entryMinutes) throw invalid({ ended_at: "Enter an end within 24 hours of the start." });
  if (given !== undefined && given !== minutes)
    throw invalid({ minutes: `From the start to the end are ${minutes} minutes. Leave one of the three out.` });
  return minutes;
}

function whileRunning(ctx: Ctx, { before, values }: Draft<TimeEntry>, start: string): Span {
  const fixed = before && ["date", "member_id"].find((field) => field in values);
  if (fixed) throw invalid({ [fixed]: "Stop the timer first." });
  if (values.started_at && (start > ctx.now || minutesBetween(start, ctx.now) >= timeLimits.forgottenTimerMinutes))
    throw invalid({ started_at: "Enter a start within the last 12 hours." });
  return values.started_at ? { date: ownDayAt(ctx, start) } : {};
}

/** `startTimer` marks its entry with `minutes: 0`, which no request to create one can send. */
export function settleSpan(ctx: Ctx, draft: Draft<TimeEntry>): Span {
  const { before, after, values } = draft;
  const wasRunning = before ? isRunning(before) : values.minutes === 0;
  if (!after.started_at) {
    if (values.ended_at) throw invalid({ started_at: "Enter the start too." });
    if (wasRunning) throw invalid({ started_at: "Stop the timer first." });
    if (!before && !values.minutes) throw invalid({ minutes: "Enter how long it took, or its start and end." });
    return { date: after.date ?? ownDayAt(ctx), ended_at: null };
  }
  if (wasRunning && !values.ended_at && !values.minutes) return whileRunning(ctx, draft, after.started_at);

  const isMoved = values.date && !values.started_at && !values.ended_at;
  const started_at = isMoved ? movedToDay(after.started_at, after.date, ownZone(ctx)) : after.started_at;
  const startDay = ownDayAt(ctx, started_at);
  const date = values.date ?? (values.started_at ? startDay : after.date);
  // One day apart is what another time zone can explain.
  if (Math.abs(daysBetween(date, startDay)) > 1) throw invalid({ date: `The start is on ${startDay}. Give that day.` });

  const end = values.ended_at ?? (values.started_at && !("minutes" in values) ? after.ended_at : undefined);
  if (end) return { date, minutes: lengthOf(started_at, end, values.minutes) };
  if (!before && !values.minutes) throw invalid({ ended_at: "Enter the end too, or how long it took." });
  const keepsEnd = after.ended_at && !isMoved && !("minutes" in values);
  return { date, started_at, ended_at: keepsEnd ? after.ended_at : addMinutes(started_at, after.minutes) };
}
