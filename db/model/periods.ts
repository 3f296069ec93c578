import { addDays, addMonths, type Day, daysBetween } from "./days";

/** Both ends are included. */
export interface Period {
  from: Day;
  to: Day;
}

/** `YYYY-MM`. */
export type Month = string;

export const monthOf = (day: Day): Month => day.slice(0, 7);

/** Whole months, the first of them `offset` months from that of the day. */
export function wholeMonths(day: Day, offset: number, count: number): Period {
  const from = addMonths(`${monthOf(day)}-01`, offset);
  return { from, to: addDays(addMonths(from, count), -1) };
}

export function monthCount({ from, to }: Period): number {
  const serial = (day: Day): number => Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7));
  return from > to ? 0 : serial(to) - serial(from) + 1;
}

export function monthsOf(period: Period): Month[] {
  return Array.from({ length: monthCount(period) }, (_, index) => monthOf(wholeMonths(period.from, index, 1).from));
}

const earlier = (a: Day, b: Day): Day => (daysBetween(a, b) > 0 ? a : b);

/** The days of the month that lie in the period. */
export function monthWithin(month: Month, period: Period): Period {
  const { from, to } = wholeMonths(month, 0, 1);
  return { from: daysBetween(from, period.from) > 0 ? period.from : from, to: earlier(to, period.to) };
}

export function untilToday({ from, to }: Period, today: Day): Period {
  return { from, to: earlier(to, today) };
}

export const monthsIntoYear = (day: Day): number => Number(day.slice(5, 7)) - 1;

export const namedPeriods = {
  "this-month": { label: "This month", on: (today) => wholeMonths(today, 0, 1) },
  "last-month": { label: "Last month", on: (today) => wholeMonths(today, -1, 1) },
  "this-quarter": { label: "This quarter", on: (today) => wholeMonths(today, -(monthsIntoYear(today) % 3), 3) },
  "last-quarter": { label: "Last quarter", on: (today) => wholeMonths(today, -(monthsIntoYear(today) % 3) - 3, 3) },
  "this-year": { label: "This year", on: (today) => wholeMonths(today, -monthsIntoYear(today), 12) },
  "last-year": { label: "Last year", on: (today) => wholeMonths(today, -monthsIntoYear(today) - 12, 12) },
  "6-months": { label: "Last 6 months", on: (today) => wholeMonths(today, -5, 6) },
  "12-months": { label: "Last 12 months", on: (today) => wholeMonths(today, -11, 12) },
} satisfies Record<string, { label: string; on: (today: Day) => Period }>;
export type PeriodName = keyof typeof namedPeriods;
