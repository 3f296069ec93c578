// Which days a client's report covers, and when it is due.
import type { DaySpan } from "./calendar";
import { addDays, addMonths, type Day } from "./days";
import { type Month, monthOf } from "./periods";
import { monthAt, monthOn, nameOfMonth } from "./retainer-months";

/** A retainer's month has at least 28 days, so it always has this one. */
export const reportDay = 28;

/** "April 2027". */
export function monthName(month: Month): string {
  return nameOfMonth(`${month}-01`);
}

export function shiftMonth(month: Month, by: number): Month {
  return monthOf(addMonths(`${month}-01`, by));
}

export interface Running {
  start_date: Day;
  end_date: Day | null;
}

/** The retainer's own month that starts in this one, if it runs then. */
function retainerMonthIn(month: Month, { start_date, end_date }: Running): DaySpan | undefined {
  const span = monthOn(start_date, monthAt(`${month}-01`, 0).to);
  return monthOf(span.from) === month && !(end_date && end_date < span.from) ? span : undefined;
}

/** The month of the client's oldest running retainer, or else that of the calendar. */
export function reportSpan(month: Month, retainers: readonly Running[]): DaySpan {
  const [span] = retainers
    .toSorted((a, b) => a.start_date.localeCompare(b.start_date))
    .flatMap((retainer) => retainerMonthIn(month, retainer) ?? []);
  return span ?? monthAt(`${month}-01`, 0);
}

export function reportDueOn(start: Day): Day {
  return addDays(start, reportDay - 1);
}
