// How far a timeline reaches at each zoom, and how its axis is divided.
import { type DaySpan, lengthOf, startOfWeek } from "../../../../db/model/calendar";
import { addDays, addMonths, type Day, daysBetween } from "../../../../db/model/days";
import { monthsIntoYear } from "../../../../db/model/periods";
import { formatDay } from "../../ui/format";
import { overlap, startOfMonth } from "./spans";

interface Unit {
  startOf: (day: Day, weekStart: number) => Day;
  add: (day: Day, count: number) => Day;
  name: (day: Day) => string;
}

const days: Unit = {
  startOf: (day) => day,
  add: addDays,
  name: (day) => `${formatDay(day, { weekday: "narrow" })} ${Number(day.slice(8))}`,
};
const weeks: Unit = {
  startOf: startOfWeek,
  add: (day, count) => addDays(day, 7 * count),
  name: (day) => formatDay(day, { month: "short", day: "numeric" }),
};
const months: Unit = { startOf: startOfMonth, add: addMonths, name: (day) => formatDay(day, { month: "long" }) };
const quarters: Unit = {
  startOf: (day) => addMonths(startOfMonth(day), -(monthsIntoYear(day) % 3)),
  add: (day, count) => addMonths(day, 3 * count),
  name: (day) => `Q${Math.floor(monthsIntoYear(day) / 3) + 1} ${day.slice(0, 4)}`,
};

interface Zoom {
  label: string;
  unit: Unit;
  /** In units: how many are shown, and how many of them lie before the shown day. */
  count: number;
  lead: number;
  /** In px. A narrow window scrolls rather than going below it. */
  leastDayWidth: number;
}

export const zooms = {
  days: { label: "Days", unit: days, count: 24, lead: 3, leastDayWidth: 36 },
  weeks: { label: "Weeks", unit: weeks, count: 8, lead: 1, leastDayWidth: 15 },
  months: { label: "Months", unit: months, count: 6, lead: 1, leastDayWidth: 4.5 },
  quarters: { label: "Quarters", unit: quarters, count: 6, lead: 1, leastDayWidth: 1.5 },
} satisfies Record<string, Zoom>;

export function periodAround(day: Day, { unit, count, lead }: Zoom, weekStart: number): DaySpan {
  const from = unit.add(unit.startOf(day, weekStart), -lead);
  return { from, to: addDays(unit.add(from, count), -1) };
}

export function ticksOf(period: DaySpan, { unit, count }: Zoom): (DaySpan & { name: string })[] {
  return Array.from({ length: count }, (_, index) => {
    const from = unit.add(period.from, index);
    return { from, to: addDays(unit.add(from, 1), -1), name: unit.name(from) };
  });
}

export interface Scale {
  period: DaySpan;
  dayWidth: number;
}

/** In px from the period's start; undefined for a span outside it. */
export function boxOf(span: DaySpan, { period, dayWidth }: Scale): { left: number; width: number } | undefined {
  const shown = overlap(span, period);
  return shown && { left: daysBetween(period.from, shown.from) * dayWidth, width: lengthOf(shown) * dayWidth };
}
