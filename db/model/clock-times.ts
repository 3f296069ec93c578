// Times of day, as people type them, and the moments that they mean. No Zod here: the browser uses them too.
import { fromDate, parseDate, parseDateTime } from "@internationalized/date";
import { addDays, type Day } from "./days";

/** "22:30" for "22:30", "2230", "22.30" or "10:30 pm". Null for anything else. */
export function parseClockTime(typed: string): string | null {
  const [, hours, minutes = "00", half] =
    /^(\d{1,2}?)(?:[:.]?([0-5]\d))?\s*(?:([ap])\.?m?\.?)?$/i.exec(typed.trim()) ?? [];
  const hour = Number(hours);
  if (!(half ? hour >= 1 && hour <= 12 : hour < 24)) return null;
  const ofDay = half ? (hour % 12) + (half.toLowerCase() === "p" ? 12 : 0) : hour;
  return `${String(ofDay).padStart(2, "0")}:${minutes}`;
}

export function clockTimeAt(moment: string, zone: string): string {
  return fromDate(new Date(moment), zone).toString().slice(11, 16);
}

/** A time that the clocks skip is read as an hour later, and one that they repeat as the first. */
export function momentAt(day: Day, time: string, zone: string): string {
  return parseDateTime(`${day}T${time}`).toDate(zone).toISOString();
}

/** An end before the start is on the next day. */
export function spanOn(day: Day, from: string, to: string, zone: string): { started_at: string; ended_at: string } {
  return { started_at: momentAt(day, from, zone), ended_at: momentAt(to < from ? addDays(day, 1) : day, to, zone) };
}

/** The same time on the clock, on another day. */
export function movedToDay(moment: string, day: Day, zone: string): string {
  return fromDate(new Date(moment), zone).set(parseDate(day)).toAbsoluteString();
}
