// Weeks and working days. No Zod here: the browser previews with these.
import { addDays, type Day, daysBetween, weekdayOf } from "./days";

/** A workspace is one. */
export interface WorkCalendar {
  skip_days_off: boolean;
  holidays: readonly { date: Day }[];
}

/** Both days included. */
export interface DaySpan {
  from: Day;
  to: Day;
}

export const everyDay: WorkCalendar = { skip_days_off: false, holidays: [] };
export const workdaysPerWeek = 5;

export function isWorkday(day: Day, { holidays }: Pick<WorkCalendar, "holidays">): boolean {
  return weekdayOf(day) % 6 !== 0 && !holidays.some(({ date }) => date === day);
}

/** Where a date that nobody picked lands. Always moving forward keeps dates in their order. */
export function generatedDay(day: Day, calendar: WorkCalendar): Day {
  let landed = day;
  while (calendar.skip_days_off && !isWorkday(landed, calendar)) landed = addDays(landed, 1);
  return landed;
}

/** `weekStart` is 0 for Sunday. */
export function startOfWeek(day: Day, weekStart: number): Day {
  return addDays(day, -((weekdayOf(day) - weekStart + 7) % 7));
}

export function lengthOf({ from, to }: DaySpan): number {
  return daysBetween(from, to) + 1;
}
