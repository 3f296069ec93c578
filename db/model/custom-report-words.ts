// What a custom report is made of, and the words shown for it. No Zod here: the browser uses it.
import { startOfWeek } from "./calendar";
import { addDays, addMonths, type Day } from "./days";
import type { EntityName } from "./entities";
import type { Period } from "./periods";
import { capitalized } from "./words";

export const reportedEntities = [
  "task",
  "project",
  "time_entry",
  "client",
  "post",
  "content_plan",
  "deal",
  "company",
  "contact",
  "invoice",
  "payment",
  "subscription",
] as const satisfies readonly EntityName[];
export type ReportedEntity = (typeof reportedEntities)[number];

export const aggregates = { sum: "Total", average: "Average", min: "Lowest", max: "Highest" } as const;
export type Aggregate = keyof typeof aggregates;

export const measureUnits = { count: "Count", money: "Money", minutes: "Time", percent: "Percent" } as const;
export type MeasureUnit = keyof typeof measureUnits;

export const displays = { table: "Table", bars: "Bars", lines: "Lines", number: "Number" } as const;
export type Display = keyof typeof displays;

export const sharings = { private: "Only me", team: "The team" } as const;
export type Sharing = keyof typeof sharings;

export const intervals = { day: "Day", week: "Week", month: "Month", quarter: "Quarter", year: "Year" } as const;
export type Interval = keyof typeof intervals;

export function isInterval(groupBy: string | null | undefined): groupBy is Interval {
  return Object.hasOwn(intervals, groupBy ?? "");
}

export const customReportLimits = {
  /** That one report adds up. */
  records: 100_000,
  /** Days, weeks or months of one report. */
  intervals: 400,
  filterLength: 4000,
  pins: 6,
  /** The dashboard's own request works a pinned report out only if its kind has no more records than this. */
  recordsOnDashboard: 5000,
} as const;

const monthsIn = { month: 1, quarter: 3, year: 12 };

/** The first day of the day's week, month, quarter or year. */
function startOfInterval(interval: Interval, day: Day, weekStart: number): Day {
  if (interval === "day") return day;
  if (interval === "week") return startOfWeek(day, weekStart);
  return addMonths(`${day.slice(0, 7)}-01`, -((Number(day.slice(5, 7)) - 1) % monthsIn[interval]));
}

export interface IntervalPart extends Period {
  /** The first day of the whole interval, which may lie before the period. */
  key: Day;
}

/** The period, cut at the start of each interval. */
export function intervalsOf(interval: Interval, period: Period, weekStart: number): IntervalPart[] {
  const parts: IntervalPart[] = [];
  for (let from = period.from; from <= period.to; ) {
    const key = startOfInterval(interval, from, weekStart);
    const isDays = interval === "day" || interval === "week";
    const next = isDays ? addDays(key, interval === "day" ? 1 : 7) : addMonths(key, monthsIn[interval]);
    parts.push({ key, from, to: next > period.to ? period.to : addDays(next, -1) });
    from = next;
  }
  return parts;
}

const ownLabels: Partial<Record<string, string>> = {
  minutes: "Time",
  estimate_minutes: "Estimate",
  post_format: "Format",
  member_id: "Person",
  total: "Gross amount",
  tax_total: "Tax",
  paid_total: "Amount paid",
  price: "Monthly price",
  task_count: "Tasks",
  done_count: "Tasks done",
  post_count: "Posts",
  published_count: "Posts published",
  open_project_count: "Open projects",
  change_rounds: "Rounds of changes",
  lost_reason: "Reason for losing",
  tags: "Tag",
};

export function labelOfField(field: string): string {
  const words = field.replace(/^is_|_id$/g, "").replaceAll("_", " ");
  return ownLabels[field] ?? capitalized(words);
}
