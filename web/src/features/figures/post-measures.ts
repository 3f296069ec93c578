import type { ContentFigureRow, PostFigures } from "../../../../db/model/content-figures";
import { type Filters, postsBehind } from "../../../../db/model/figure-links";
import { monthWithin, type Period } from "../../../../db/model/periods";
import { percentOf } from "../../../../db/model/shares";
import { type Measure, type Unit, units } from "../../kit/charts/measures";
import { locale } from "../../ui/format";

/** A row of any of the reports. The total has no key, and a month without posts nothing else. */
export type PostLine = Partial<ContentFigureRow<"posts-by-month"> & ContentFigureRow<"posts-by-plan">>;

const nothing: PostFigures = {
  planned_count: 0,
  published_count: 0,
  due_count: 0,
  reviewed_count: 0,
  approved_count: 0,
  approval_seconds: 0,
  changed_count: 0,
  change_rounds: 0,
};

/** Each post is in one row, so the rows add up. */
export function totalOf(rows: readonly PostFigures[]): PostLine {
  const fields = Object.keys(nothing) as (keyof PostFigures)[];
  return Object.fromEntries(fields.map((field) => [field, rows.reduce((sum, row) => sum + row[field], 0)]));
}

const inUnit = (value: number, unit: string): string =>
  value.toLocaleString(locale.get(), { style: "unit", unit, unitDisplay: "long", maximumFractionDigits: 1 });

const days: Unit = {
  format: (value) => {
    if (value >= 1) return inUnit(value, "day");
    return value >= 1 / 24 ? inUnit(value * 24, "hour") : inUnit(Math.round(value * 1440), "minute");
  },
  short: (value) => `${value.toLocaleString(locale.get(), { maximumFractionDigits: 2 })} d`,
  showsZero: true,
};

const average: Unit = {
  format: (value) => value.toLocaleString(locale.get(), { maximumFractionDigits: 2 }),
  showsZero: true,
};

const mean = (sum = 0, count = 0): number | null => (count ? sum / count : null);

type Name = "planned" | "published" | "share" | "due" | "approved" | "wait" | "reviewed" | "rounds" | "roundsEach";

export function postMeasures(period: Period): Record<Name, Measure<PostLine>> {
  const measure = (
    label: string,
    unit: Unit,
    value: Measure<PostLine>["value"],
    filters: Filters,
  ): Measure<PostLine> => ({
    label,
    unit,
    value,
    behind: ({ month, client_id, plan_id }) =>
      postsBehind(month ? monthWithin(month, period) : period, { client_id, plan_id, ...filters }),
  });
  const [published, approved, reviewed] = [{ status: "published" }, { was_approved: "true" }, { was_reviewed: "true" }];
  const { count, percent } = units;
  return {
    planned: measure("Planned", count, (row) => row.planned_count, {}),
    published: measure("Published", count, (row) => row.published_count, published),
    share: measure(
      "Share published",
      percent,
      (row) => percentOf(row.published_count ?? 0, row.planned_count ?? 0),
      published,
    ),
    due: measure("Due", count, (row) => row.due_count, { is_due: "true" }),
    approved: measure("Approved", count, (row) => row.approved_count, approved),
    wait: measure(
      "Time to approval",
      days,
      (row) => mean((row.approval_seconds ?? 0) / 86_400, row.approved_count),
      approved,
    ),
    reviewed: measure("Sent to client", count, (row) => row.reviewed_count, reviewed),
    rounds: measure("Rounds of changes", count, (row) => row.change_rounds, { had_changes: "true" }),
    roundsEach: measure("Rounds per post", average, (row) => mean(row.change_rounds, row.reviewed_count), reviewed),
  };
}
