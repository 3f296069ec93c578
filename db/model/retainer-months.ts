// A retainer's months, and what holds in each.
import type { DaySpan } from "./calendar";
import { addDays, addMonths, type Day } from "./days";
import { type Agreement, termOn } from "./retainer-terms";

/** Always counted from the anchor, so that the 31st comes back after February. */
export function monthAt(anchor: Day, index: number): DaySpan {
  return { from: addMonths(anchor, index), to: addDays(addMonths(anchor, index + 1), -1) };
}

/** Which month the day is in. Days before the anchor count as the first. */
export function monthIndexOf(anchor: Day, day: Day): number {
  const count = (of: Day): number => Number(of.slice(0, 4)) * 12 + Number(of.slice(5, 7));
  const index = count(day) - count(anchor);
  return Math.max(0, addMonths(anchor, index) > day ? index - 1 : index);
}

export function monthOn(anchor: Day, day: Day): DaySpan {
  return monthAt(anchor, monthIndexOf(anchor, day));
}

export function laterOf(a: Day, b: Day): Day {
  return a > b ? a : b;
}

export function earliest(days: readonly (Day | null | undefined)[]): Day | null {
  return days.filter((day) => typeof day === "string").sort()[0] ?? null;
}

/** A share of an amount that is not negative, with a half rounded up. */
export function prorate(amount: number, part: number, whole: number): number {
  return Number((2n * BigInt(amount) * BigInt(part) + BigInt(whole)) / (2n * BigInt(whole)));
}

/** A package and price that hold from a day to the end of a month, or of the retainer. */
export interface Step extends DaySpan {
  package_id: string;
  price: number;
}

/**
 * What a month runs on: the term of its first running day, and each upgrade after it. A month that has begun is
 * neither paused nor downgraded. There are no steps in a month that is paused throughout, or outside the retainer.
 */
export function stepsIn(month: DaySpan, { start_date, end_date, terms }: Agreement): Step[] {
  const from = laterOf(month.from, start_date);
  const to = end_date && end_date < month.to ? end_date : month.to;
  if (from > to) return [];
  const later = terms.filter(({ from_date }) => from_date > from && from_date <= to);
  const steps: Step[] = [];
  for (const { from_date, package_id, price, is_paused } of [{ ...termOn(terms, from), from_date: from }, ...later]) {
    const last = steps.at(-1);
    const isUpgrade = !last || price > last.price || (price === last.price && package_id !== last.package_id);
    if (!is_paused && isUpgrade) steps.push({ from: from_date, to, package_id, price });
  }
  return steps;
}

/** No month that starts after this day runs. Null while the retainer goes on. */
export function lastRunningDay({ end_date, terms }: Agreement): Day | null {
  const last = terms.at(-1);
  return earliest([end_date, last?.is_paused ? last.from_date : null]);
}

export interface WorkSchedule extends Agreement {
  work_from: Day;
  lead_days: number;
}

export interface WorkMonth {
  month: DaySpan;
  /** The day on which its project is made. */
  due_on: Day;
}

/** The first month that still needs a project. One that is over never does. */
export function nextWorkMonth(schedule: WorkSchedule, madeStarts: readonly Day[], today: Day): WorkMonth | null {
  const { start_date, work_from, lead_days } = schedule;
  const lastDay = lastRunningDay(schedule);
  for (let index = monthIndexOf(start_date, laterOf(today, work_from)); ; index++) {
    const month = monthAt(start_date, index);
    if (lastDay && month.from > lastDay) return null;
    const [first] = stepsIn(month, schedule);
    if (first && first.to >= today && month.from >= work_from && !madeStarts.includes(month.from))
      return { month, due_on: addDays(first.from, -lead_days) };
  }
}

const monthName = new Intl.DateTimeFormat("en", { month: "long", year: "numeric", timeZone: "UTC" });

/** "April 2027", for a month that starts in April. */
export function nameOfMonth(start: Day): string {
  return monthName.format(new Date(start));
}
