import { generatedDay, type WorkCalendar } from "./calendar";
import { addDays, addMonths, type Day, daysBetween, isDay } from "./days";
import type { RepeatUnit } from "./vocabulary";

export interface Repeat {
  every: number;
  unit: RepeatUnit;
  /** The series' last possible date, before any move off a day off. */
  until: Day | null;
}

const longestDays: Record<RepeatUnit, number> = { day: 1, week: 7, month: 31, year: 366 };

function addUnits(day: Day, count: number, unit: RepeatUnit): Day {
  if (unit === "day" || unit === "week") return addDays(day, count * longestDays[unit]);
  return addMonths(day, unit === "year" ? count * 12 : count);
}

/** The due date that follows `due`, or null at the series' end. Counting from its first keeps the 31st the 31st. */
export function nextDueDate({ every, unit, until }: Repeat, first: Day, due: Day, calendar: WorkCalendar): Day | null {
  let turn = Math.floor(daysBetween(first, due) / (every * longestDays[unit]));
  while (addUnits(first, turn * every, unit) <= due) turn++;
  const planned = addUnits(first, turn * every, unit);
  const next = generatedDay(planned, calendar);
  return isDay(next) && (!until || planned <= until) ? next : null;
}
