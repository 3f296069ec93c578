// When the clock sets a rule off. A tick asks what fell due since the last one, so a late or missed tick loses nothing.
import { type DaySpan, isWorkday, type WorkCalendar } from "../calendar";
import { momentAt } from "../clock-times";
import { addDays, addMonths, type Day, dayAt, weekdayOf } from "../days";
import type { RuleSchedule } from "./rules";

/** After `since`, up to and including `until`. */
export interface Window {
  since: string;
  until: string;
}

/** The days on which the clocks of the zone have shown this time within the window. */
export function daysStruck(time: string, { since, until }: Window, zone: string): DaySpan | undefined {
  const lastBy = (moment: string): Day => {
    let day = dayAt(new Date(moment), zone);
    while (momentAt(day, time, zone) > moment) day = addDays(day, -1);
    return day;
  };
  const span = { from: addDays(lastBy(since), 1), to: lastBy(until) };
  return span.from <= span.to ? span : undefined;
}

function isScheduled(schedule: RuleSchedule, day: Day, calendar: Pick<WorkCalendar, "holidays">): boolean {
  if (schedule.every === "workday") return isWorkday(day, calendar);
  if (schedule.every === "week") return weekdayOf(day) === schedule.weekday;
  const inJanuary = `${day.slice(0, 4)}-01-${String(schedule.day).padStart(2, "0")}`;
  return schedule.every === "day" || day === addMonths(inJanuary, Number(day.slice(5, 7)) - 1);
}

/** Only the latest: after a week without ticks, a daily rule runs once. */
export function lastScheduled(
  schedule: RuleSchedule,
  { from, to }: DaySpan,
  calendar: Pick<WorkCalendar, "holidays">,
): Day | undefined {
  for (let day = to; day >= from; day = addDays(day, -1)) if (isScheduled(schedule, day, calendar)) return day;
  return undefined;
}
