// A record's schedule, whatever its fields are called.
import { type Day, dayAt } from "../../../../db/model/days";
import { fieldOf } from "../../../../db/model/entities";
import { daysOfSchedule, type Schedule } from "../../../../db/model/schedules";
import type { Values } from "../../data/pending";
import { formatDay, formatTime, relativeDay, timeZone } from "../../ui/format";

export interface ScheduleFields {
  start: string;
  /** Without it, the record takes no time. */
  end?: string;
  /** Holds the day of a record that takes all of it. */
  day?: string;
}

export function viewerZone(): string {
  return timeZone.get() ?? "UTC";
}

/** Moments are shown in the viewer's zone, where it may be another day than in the workspace. */
export function viewerToday(): Day {
  return dayAt(new Date(), viewerZone());
}

export function scheduleOf(record: object, { start, end, day }: ScheduleFields): Schedule | undefined {
  const [starts_at, ends_at, date] = [start, end, day].map((field) => (field && fieldOf(record, field)) || null);
  if (!starts_at) return undefined;
  return { date: date as Day | null, starts_at: String(starts_at), ends_at: String(ends_at ?? starts_at) };
}

export function valuesOfSchedule({ date, starts_at, ends_at }: Schedule, { start, end, day }: ScheduleFields): Values {
  return { [start]: starts_at, ...(end && { [end]: ends_at }), ...(day && { [day]: date }) };
}

/** "9:00 AM – 9:30 AM", or "All day". */
export function hoursText(schedule: Schedule, { withZone = false } = {}): string {
  const { date, starts_at, ends_at } = schedule;
  if (date) return "All day";
  if (starts_at === ends_at) return formatTime(starts_at, { withZone });
  const { from, to } = daysOfSchedule(schedule, viewerZone());
  const lastDay = from === to ? "" : `${formatDay(to, { month: "short", day: "numeric" })}, `;
  return `${formatTime(starts_at)} – ${lastDay}${formatTime(ends_at, { withZone })}`;
}

/** In the relative form, a near day goes by its name. */
export function scheduleText(schedule: Schedule, { isRelative = false } = {}): string {
  const day = schedule.date ?? dayAt(new Date(schedule.starts_at), viewerZone());
  const hours = schedule.date ? "all day" : hoursText(schedule, { withZone: true });
  return `${isRelative ? relativeDay(day, viewerToday()) : formatDay(day)}, ${hours}`;
}
