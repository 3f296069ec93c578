import type { FigureName, FigureRow } from "../../../../db/model/figures";
import { type Month, monthsOf, monthWithin, type Period, untilToday } from "../../../../db/model/periods";
import type { Topic } from "../../data/cache";
import { monthName } from "../../kit/charts/measures";
import { type Report, useReport } from "../../kit/charts/use-report";

const deals: Topic[] = ["deal"];
const invoices: Topic[] = ["invoice", "service_package"];
const costs: Topic[] = [...invoices, "time_entry", "workspace"];

const topics: Record<FigureName, Topic[]> = {
  funnel: deals,
  "time-in-stage": deals,
  forecast: deals,
  "sales-by-month": deals,
  "sales-by-source": deals,
  "sales-by-owner": deals,
  "lost-reasons": deals,
  billing: ["invoice", "payment"],
  "ready-to-bill": ["invoice", "time_entry", "subscription"],
  "revenue-by-month": invoices,
  "revenue-by-client": invoices,
  "revenue-by-service": invoices,
  "revenue-by-package": invoices,
  ageing: ["invoice", "payment"],
  tax: invoices,
  "recurring-revenue": ["subscription"],
  "margin-by-client": costs,
  "margin-by-package": costs,
};

/** With the rows of every currency, so that switching between them takes no request. */
export function useFigures<Name extends FigureName>(name: Name, period?: Period): Report<FigureRow<Name>> {
  return useReport(`/figures/${name}`, topics[name], { ...period });
}

/** What a part of a page is about. */
export interface Scope {
  period: Period;
  currency: string;
}

/** A row as a table has it: the total has no name or key, and a month without figures nothing else. */
export type Line<Name extends FigureName> = Partial<FigureRow<Name>>;

/** The rows, with one for each month of the period so far in which nothing happened. */
export function everyMonth<Row extends { month?: Month }>(rows: Row[], period: Period, today: string): Partial<Row>[] {
  const byMonth = new Map(rows.map((row) => [row.month, row]));
  const months = new Set([...monthsOf(untilToday(period, today)), ...byMonth.keys()]);
  return [...months].sort().map((month) => ({ ...byMonth.get(month), month }) as Partial<Row>);
}

/** The days that a row covers: its month's, or for any other row the whole period. */
export function daysOf({ month }: { month?: Month }, period: Period): Period {
  return month ? monthWithin(month, period) : period;
}

export const byMonth = { by: "Month", nameOf: ({ month = "" }: { month?: Month }): string => monthName(month) };
