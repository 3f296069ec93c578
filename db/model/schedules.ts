// When something takes place: on a whole day, or between two moments. No Zod here: the calendar moves things with these.
import { fromAbsolute, parseDateTime } from "@internationalized/date";
import type { DaySpan } from "./calendar";
import { addDays, type Day, dayAt } from "./days";

export const minutesPerDay = 1440;
export const longestScheduleDays = 31;
export const usualLengthMinutes = 30;

export interface Schedule {
  /** Set if it takes a whole day, which is the same day everywhere. */
  date: Day | null;
  starts_at: string;
  ends_at: string;
}

/** What a calendar and a clock on the wall show. */
export interface WallClock {
  day: Day;
  /** Past midnight. More than a day's, or fewer than none, reach into another day. */
  minutes: number;
}

export function wallClockAt(moment: string, timeZone: string): WallClock {
  const { hour, minute } = fromAbsolute(Date.parse(moment), timeZone);
  return { day: dayAt(new Date(moment), timeZone), minutes: hour * 60 + minute };
}

/** A time that the clocks skip is as much later as they jump; one that they repeat is the first. */
export function momentAt({ day, minutes }: WallClock, timeZone: string): string {
  return parseDateTime(day).add({ minutes }).toDate(timeZone).toISOString();
}

export function addMinutes(moment: string, minutes: number): string {
  return new Date(Date.parse(moment) + Math.round(minutes * 60_000)).toISOString();
}

export function minutesOf({ starts_at, ends_at }: Omit<Schedule, "date">): number {
  return (Date.parse(ends_at) - Date.parse(starts_at)) / 60_000;
}

export function allDay(date: Day, timeZone: string): Schedule {
  const midnightOf = (day: Day): string => momentAt({ day, minutes: 0 }, timeZone);
  return { date, starts_at: midnightOf(date), ends_at: midnightOf(addDays(date, 1)) };
}

export function timed(starts_at: string, lengthMinutes: number): Schedule {
  return { date: null, starts_at, ends_at: addMinutes(starts_at, lengthMinutes) };
}

/** Moved on the wall clock, so that 09:00 a week later is 09:00 also after the clocks have changed. It keeps its length. */
export function movedBy(schedule: Schedule, minutes: number, timeZone: string): Schedule {
  if (!minutes) return schedule;
  const start = wallClockAt(schedule.starts_at, timeZone);
  return timed(momentAt({ ...start, minutes: start.minutes + minutes }, timeZone), minutesOf(schedule));
}

/** What ends at midnight takes nothing of the next day. */
export function daysOfSchedule({ date, starts_at, ends_at }: Schedule, timeZone: string): DaySpan {
  if (date) return { from: date, to: date };
  const last = Math.max(Date.parse(starts_at), Date.parse(ends_at) - 1);
  return { from: dayAt(new Date(starts_at), timeZone), to: dayAt(new Date(last), timeZone) };
}
