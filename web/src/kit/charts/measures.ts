// A measure is one number of each row. Tables, bars and lines are all drawn from the same measures.
import { formatDuration } from "../../../../db/model/duration";
import { type EntityName, listHrefOf } from "../../../../db/model/entities";
import { type Behind, paramsOf } from "../../../../db/model/figure-links";
import { minorDigits } from "../../../../db/model/money";
import type { Month } from "../../../../db/model/periods";
import { formatAmount, formatCount, formatDay, locale } from "../../ui/format";
import { figureParams } from "../collection/figure-params";
import { searchWith } from "../url-state";

export interface Unit {
  format: (value: number) => string;
  /** For an axis, where there is little room. */
  short?: (value: number) => string;
  /** Zero says something, as a win rate of 0% does. */
  showsZero?: boolean;
}

function formatNumber(value: number, options: Intl.NumberFormatOptions): string {
  return value.toLocaleString(locale.get(), options);
}

export const units = {
  count: { format: (value) => formatCount(value) },
  minutes: { format: formatDuration },
  percent: {
    format: (value) => formatNumber(value, { style: "unit", unit: "percent", maximumFractionDigits: 1 }),
    showsZero: true,
  },
  days: {
    format: (value) => formatNumber(value, { style: "unit", unit: "day", unitDisplay: "long" }),
    showsZero: true,
  },
} satisfies Record<string, Unit>;

export function moneyIn(currency: string): Unit {
  const compact = { style: "currency", currency, notation: "compact", maximumSignificantDigits: 3 } as const;
  return {
    format: (amount) => formatAmount(amount, currency),
    short: (amount) => formatNumber(amount / 10 ** minorDigits(currency), compact),
  };
}

export interface Measure<Row> {
  label: string;
  unit: Unit;
  /** Null or undefined where there is none. The API gives rates as decimal text. */
  value: (row: Row) => number | string | null | undefined;
  /** Its records, or the address of a page that shows them. */
  behind?: (row: Row) => Behind | string | undefined;
  /** Said in place of a value that is null. */
  unknown?: string;
  /** The true value is lower, by an amount that is not known. */
  isCeiling?: (row: Row) => boolean;
  /** The figure that the others lead to. */
  isResult?: boolean;
}

export function numberOf<Row>({ value }: Measure<Row>, row: Row): number | null {
  const given = value(row) ?? null;
  return given === null ? null : Number(given);
}

/** Where the page that shows one record is not the list of them all. */
const listPages: Partial<Record<EntityName, string>> = { deal: "/business-development/all", post: "/content-calendar" };

/** The page that lists a figure's records. It shows `figure` for the filters that it has no control for. */
export function hrefOf(behind: Behind | string, figure: string): string {
  if (typeof behind === "string") return behind;
  const params = paramsOf(behind);
  const name = params.currency ? `${figure} · ${params.currency}` : figure;
  return `${listPages[behind.entity] ?? listHrefOf(behind.entity)}?${searchWith({ ...params, ...figureParams(name, params), figure_share: behind.share }, "")}`;
}

export function monthName(month: Month): string {
  return formatDay(`${month}-01`, { month: "short", year: "numeric" });
}

/** In the order of a chart's series. Each keeps its contrast in both themes. */
export const seriesColours = [
  "var(--color-accent)",
  "color-mix(in srgb, var(--color-muted) 72%, var(--color-surface))",
  "var(--color-info)",
  "var(--color-success)",
];
