// Time as people type and read it.
import { parseDuration } from "../../../../db/model/duration";
import { timeLimits } from "../../../../db/model/time-tracking";

/** "1:30". */
export function formatHours(minutes: number): string {
  return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, "0")}`;
}

/** The minutes of some of a day's work. A bare number is hours, as on any timesheet. */
export function readHours(typed: string): number {
  const text = typed.trim() || "0";
  const minutes = parseDuration(/^[\d.,]+$/.test(text) ? `${text}h` : text);
  if (minutes === null) throw new Error("Enter a time such as 1:30, 1.5h or 90m.");
  if (minutes > timeLimits.entryMinutes) throw new Error("Enter at most 24 hours. For minutes, add an m, as in 45m.");
  return minutes;
}
