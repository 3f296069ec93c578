// One way to declare a report: its rows, who may read them, their totals by currency, and the same rows as CSV.
import { type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { currency, day } from "../../db/model/fields";
import { figureLimits } from "../../db/model/figure-words";
import { count, type Figures, money, moneyIfKnown, type Total } from "../../db/model/figures";
import { monthCount, namedPeriods, type Period } from "../../db/model/periods";
import type { Permission } from "../../db/model/permissions";
import { type Ctx, today } from "./context";
import { streamCsv } from "./csv";
import type { Query } from "./filters";
import { invalid, Problem } from "./problems";
import { type DeclaredHandler, type RouteSpec, route } from "./route";

export interface Report<Row> {
  summary: string;
  needs: Permission;
  /** It tells how things stand today, and takes no period. */
  isOfToday?: boolean;
  /** Ask for all reads in one tick, so that they take one trip. */
  read: (ctx: Ctx, period: Period) => Promise<Row[]>;
  /** For the totals that are no sum of their rows. */
  otherTotals?: (rows: Row[]) => Partial<Row>;
}

/** The named columns of a query, in the given order. */
export async function selectRows<Row>(ctx: Ctx, fields: readonly string[], query: SQL, order = sql`1`): Promise<Row[]> {
  const selection = Object.fromEntries(fields.map((field) => [field, sql`${sql.identifier(field)}`.as(field)]));
  const rows = await ctx.read(
    ctx.db
      .select(selection)
      .from(sql`(${query})`)
      .orderBy(order)
      .limit(figureLimits.rows + 1),
  );
  if (rows.length > figureLimits.rows)
    throw tooLarge(`A report has at most ${figureLimits.rows.toLocaleString("en")} rows.`);
  return rows as Row[];
}

function tooLarge(reason: string): Problem {
  return new Problem(422, "report_too_large", `${reason} Choose a shorter period.`);
}

/** Refuses what a JSON number cannot hold, rather than answer with a figure that is nearly right. */
export function exact(value: bigint | number): number {
  if (Number.isSafeInteger(Number(value))) return Number(value);
  throw tooLarge("A sum is too large to be given exactly.");
}

function sumOf(values: (number | null)[]): number | null {
  const known = values.filter((value) => value !== null).map((value) => BigInt(exact(value)));
  return known.length < values.length ? null : exact(known.reduce((sum, value) => sum + value, 0n));
}

function periodOf(ctx: Ctx, query: Query): Period {
  const usual = namedPeriods["12-months"].on(query.to ?? today(ctx));
  return checkPeriod({ from: query.from ?? usual.from, to: query.to ?? usual.to });
}

export function checkPeriod(period: Period): Period {
  if (period.from > period.to) throw invalid({ to: `Give a day on or after ${period.from}.` });
  if (monthCount(period) > figureLimits.months)
    throw invalid({ from: `A period spans at most ${figureLimits.months} months.` });
  return period;
}

const periodParams = {
  from: day.describe("By default the period is twelve months, up to that of `to`."),
  to: day.describe("The last day; by default that of this month."),
};

export function reportRoute<Row extends Record<string, unknown>>(
  name: string,
  row: z.ZodType<Row> & Pick<z.ZodObject, "shape">,
  { summary, needs, isOfToday, read, otherTotals }: Report<Row>,
): DeclaredHandler<RouteSpec> {
  const fields = Object.keys(row.shape);
  const moneyFields = fields.filter((field) => [money, moneyIfKnown].includes(row.shape[field]));
  const summed = fields.filter((field) => moneyFields.includes(field) || row.shape[field] === count);
  const hasCurrency = fields.includes("currency");

  const params: Record<string, z.ZodType<string>> = {
    ...(!isOfToday && periodParams),
    ...(hasCurrency && { currency: currency.describe("Only the rows of this currency.") }),
    format: z.enum(["json", "csv"]).describe("csv gives the rows as a file."),
  };
  const total = z.object({
    currency: z.string(),
    ...Object.fromEntries(summed.map((field) => [field, row.shape[field]])),
  });
  const answers: z.ZodType = z.object({ items: z.array(row), totals: z.array(total) });

  const totalsOf = (items: Row[]): Total<Row>[] =>
    [...new Set(items.map((item) => String(item.currency)))].sort().map((code) => {
      const rows = items.filter((item) => item.currency === code);
      const sums = summed.map((field) => [field, sumOf(rows.map((item) => item[field] as number | null))]);
      return { currency: code, ...Object.fromEntries(sums), ...otherTotals?.(rows) };
    });

  return route({ summary, needs, query: z.strictObject(params).partial(), answers }, async (ctx, { query }) => {
    const all = await read(ctx, periodOf(ctx, query));
    const items = query.currency ? all.filter((item) => item.currency === query.currency) : all;
    const figures: Figures<Row> = { items, totals: hasCurrency ? totalsOf(items) : [] };
    if (query.format !== "csv") return figures;
    return streamCsv({ name, fields, moneyFields, readPage: async () => ({ items, next_cursor: null }) });
  });
}
