// A report's figures. Its records are those of the viewer's own list, so scope and row rules hold by themselves.
import { type SQL, sql } from "drizzle-orm";
import { customReportLimits } from "../../../db/model/custom-report-words";
import type { CustomFigure, CustomFigures, ReportDefinition } from "../../../db/model/custom-reports";
import { entities } from "../../../db/model/entities";
import { columnOf } from "../../../db/schema/entity-tables";
import type { Ctx } from "../../lib/context";
import { streamCsv } from "../../lib/csv";
import { none } from "../../lib/filters";
import { matchingRows } from "../../lib/matching";
import { Problem } from "../../lib/problems";
import { exact, selectRows } from "../../lib/report";
import { type Grouping, groupingOf, ungrouped } from "./groupings";
import { during, type Question, questionOf } from "./question";

interface Sums extends Pick<CustomFigure, "key" | "label" | "currency" | "count"> {
  /** The sum, or the lowest or highest. */
  result: number | null;
  /** How many of the records have a value. */
  known: number;
}

function measured({ source: { resource, sign }, measure }: Question): SQL {
  if (!measure) return sql`1`;
  const value = resource.derived?.[measure.name] ?? columnOf(resource.table, measure.name);
  return sign ? sql`${sign} * ${value}` : sql`${value}`;
}

function readSums(ctx: Ctx, question: Question, { key, tables, join, label }: Grouping): Promise<Sums[]> {
  const { source, filters, measure } = question;
  const { table } = source.resource;
  const matches = matchingRows(ctx, source.resource, filters, { limit: customReportLimits.records + 1 });
  const currency = measure?.unit === "money" ? columnOf(table, "currency") : sql`null`;
  const fold = sql.raw(measure?.aggregate === "min" || measure?.aggregate === "max" ? measure.aggregate : "sum");
  return selectRows(
    ctx,
    ["key", "label", "currency", "count", "result", "known"],
    sql`${tables && sql`with ${tables}`} select grouped.*, ${label ?? sql`null`} as label from (
      select ${key} as "key", ${currency} as currency, count(*) as count,
        ${fold}(${measured(question)}) as result, count(${measured(question)}) as known
      from ${matches} ${join} group by 1, 2) as grouped`,
  );
}

/** Halves go away from zero. Money is a whole number of the minor unit, and all else has two decimals. */
function averageOf(sum: number, count: number, isMoney: boolean): number {
  const scale = isMoney ? 1n : 100n;
  const rounded = (2n * BigInt(Math.abs(sum)) * scale + BigInt(count)) / (2n * BigInt(count));
  return Number(sum < 0 ? -rounded : rounded) / Number(scale);
}

function figureOf({ measure }: Question, sums: Sums, filters: CustomFigure["filters"]): CustomFigure {
  const { key, label, currency, count, result, known } = sums;
  const isAverage = measure?.aggregate === "average";
  const isSum = !measure || measure.aggregate === "sum";
  const value = result === null ? (isSum && !count ? 0 : null) : exact(result);
  return {
    ...{ key, label, currency, count },
    value: value !== null && isAverage ? averageOf(value, known, measure.unit === "money") : value,
    filters: { ...filters, ...(currency && { currency }) },
  };
}

const nothing: Sums = { key: null, label: null, currency: null, count: 0, result: null, known: 0 };

/** One for each currency, which spares a second pass over the records. */
function addedUp({ measure }: Question, rows: Sums[]): Sums[] {
  const add = (a: number, b: number): number => exact(a + b);
  const fold = measure?.aggregate === "min" || measure?.aggregate === "max" ? Math[measure.aggregate] : add;
  return [...Map.groupBy(rows, ({ currency }) => currency)].map(([currency, groups]) => {
    const results = groups.flatMap(({ result }) => result ?? []);
    return {
      ...nothing,
      currency,
      count: groups.map(({ count }) => count).reduce(add),
      known: groups.map(({ known }) => known).reduce(add),
      result: results.length ? results.reduce((a, b) => fold(a, b)) : null,
    };
  });
}

/** Every interval of the period, also those without records. */
function inTime(question: Question, rows: Sums[], totals: Sums[]): CustomFigure[] {
  const { parts = [], date_field = "", filters } = question;
  const found = new Map(rows.map((row) => [`${row.currency} ${row.key}`, row]));
  return totals.flatMap(({ currency }) =>
    parts.map(({ key, ...days }) =>
      figureOf(
        question,
        found.get(`${currency} ${key}`) ?? { ...nothing, key, currency },
        during(date_field, days, filters),
      ),
    ),
  );
}

/** Choices keep their order, and anything else has the largest first. */
function inGroups(question: Question, rows: Sums[], { vocabulary }: Grouping): CustomFigure[] {
  const values = Object.keys(vocabulary ?? {});
  const rank = ({ key, value }: CustomFigure): number =>
    vocabulary ? values.indexOf(key ?? "") : -(value ?? Number.MIN_SAFE_INTEGER);
  return rows
    .map((row) => ({ ...row, label: vocabulary?.[row.key ?? ""] ?? row.label }))
    .map((row) => figureOf(question, row, { [question.group_by ?? ""]: row.key ?? none }))
    .sort(
      (a, b) =>
        (a.currency ?? "").localeCompare(b.currency ?? "") ||
        Number(a.key === null) - Number(b.key === null) ||
        rank(a) - rank(b) ||
        (a.label ?? "").localeCompare(b.label ?? ""),
    );
}

export async function customFigures(ctx: Ctx, definition: ReportDefinition): Promise<CustomFigures> {
  const question = questionOf(ctx, definition);
  const { entity, measure, group_by, parts, period, filters } = question;
  const grouping = groupingOf(ctx, question);
  const [rows, whole] = await Promise.all([
    readSums(ctx, question, grouping),
    grouping.overlaps ? readSums(ctx, question, ungrouped) : undefined,
  ]);
  const sums = whole ?? addedUp(question, rows);
  if (sums.reduce((total, { count }) => total + count, 0) > customReportLimits.records) {
    const most = `${customReportLimits.records.toLocaleString("en")} ${entities[entity].plural}`;
    throw new Problem(422, "report_too_large", `A report covers at most ${most}. Add a filter, or shorten the period.`);
  }
  const unit = measure?.unit ?? "count";
  const totals = (sums.length || unit === "money" ? sums : [nothing]).toSorted((a, b) =>
    (a.currency ?? "").localeCompare(b.currency ?? ""),
  );
  return {
    ...{ unit, period, filters },
    items: parts ? inTime(question, rows, totals) : inGroups(question, group_by ? rows : [], grouping),
    totals: totals.map((total) => figureOf(question, total, {})),
  };
}

/** A row for each group, or the totals of a report without groups. */
export async function customFiguresCsv(ctx: Ctx, definition: ReportDefinition): Promise<Response> {
  const { group_by, measure } = questionOf(ctx, definition);
  const figures = await customFigures(ctx, definition);
  const groupColumn = group_by?.replace(/_id$/, "");
  const valueColumn = measure && `${measure.aggregate}_${measure.name}`;
  const isMoney = figures.unit === "money";
  const items = (group_by ? figures.items : figures.totals).map(({ key, label, currency, count, value }) => ({
    ...{ currency, count },
    [groupColumn ?? ""]: label ?? key,
    [valueColumn ?? ""]: value,
  }));
  return streamCsv({
    name: "custom-report",
    fields: [groupColumn, isMoney ? "currency" : undefined, "count", valueColumn].filter((name) => name !== undefined),
    moneyFields: isMoney && valueColumn ? [valueColumn] : [],
    readPage: async () => ({ items, next_cursor: null }),
  });
}
