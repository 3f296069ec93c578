import { z } from "zod";
import { choice, currency, storedId } from "./fields";
import { dealPhases } from "./vocabulary";

// A report finds its amounts and counts by these very schemas, and totals them by currency.
export const money = z.int().describe("In the minor unit of the row's currency.");
export const moneyIfKnown = z.int().nullable().describe("In the minor unit; null while an exchange rate is missing.");
export const count = z.int();

const percent = z.string().nullable().describe("In percent; null where there is nothing to divide by.");
const days = z.string().nullable();
const month = z.string().describe("YYYY-MM");
const phase = choice(dealPhases);
const inCurrency = { currency: z.string() };

const ofClient = { client_id: storedId.nullable(), client_name: z.string().nullable() };
const ofPackage = {
  package_id: storedId.nullable(),
  package_name: z.string().nullable(),
  service: z.string().nullable(),
};

const pipeline = { open_count: count, open_value: money, weighted_value: money };
const outcomes = {
  ...inCurrency,
  new_count: count,
  won_count: count,
  lost_count: count,
  win_rate: percent,
  won_value: money,
};
const revenue = { ...inCurrency, invoiced: money, credited: money, revenue: money };
const margin = {
  ...inCurrency,
  revenue: moneyIfKnown,
  cost: moneyIfKnown,
  margin: moneyIfKnown,
  margin_rate: percent,
  minutes: count,
  minutes_without_cost_rate: count,
  rates_used: z.array(z.string()),
  currencies_without_rate: z.array(z.string()),
};

/** The row of each report, by its path below `/figures`. */
export const figureRows = {
  funnel: z.object({
    step: z.enum([...phase.options, "won"]),
    count,
    conversion_rate: percent,
    overall_rate: percent,
  }),
  "time-in-stage": z.object({
    phase,
    left_count: count,
    average_days: days,
    open_count: count,
    open_average_days: days,
  }),
  forecast: z.object({ month: z.string().describe("YYYY-MM, past, later or none"), ...inCurrency, ...pipeline }),
  "sales-by-month": z.object({ month, ...outcomes }),
  "sales-by-source": z.object({ source: z.string().nullable(), ...outcomes, ...pipeline }),
  "sales-by-owner": z.object({
    owner_id: storedId.nullable(),
    owner_name: z.string().nullable(),
    ...outcomes,
    ...pipeline,
  }),
  "lost-reasons": z.object({ lost_reason: z.string().nullable(), ...inCurrency, lost_count: count, lost_value: money }),

  billing: z.object({ month, ...inCurrency, invoiced: money, collected: money }),
  "ready-to-bill": z.object({
    ...inCurrency,
    draft_count: count,
    draft_total: money,
    unbilled_minutes: count,
    unbilled_amount: money,
    minutes_without_rate: count,
    retainer_item_count: count,
    retainer_amount: money,
  }),
  "revenue-by-month": z.object({ month, ...revenue }),
  "revenue-by-client": z.object({ ...ofClient, ...revenue }),
  "revenue-by-service": z.object({ service: ofPackage.service, ...revenue }),
  "revenue-by-package": z.object({ ...ofPackage, ...revenue }),
  ageing: z.object({
    ...ofClient,
    ...inCurrency,
    not_due: money,
    late_1_to_30: money,
    late_31_to_60: money,
    late_61_to_90: money,
    late_over_90: money,
    overdue: money,
    outstanding: money,
    overdue_count: count,
    outstanding_count: count,
  }),
  tax: z.object({
    tax_name: z.string().nullable(),
    tax_rate: z.string().nullable(),
    ...inCurrency,
    base: money,
    tax: money,
  }),
  "recurring-revenue": z.object({
    month,
    ...inCurrency,
    opening: money,
    new: money,
    expansion: money,
    contraction: money,
    paused: money,
    resumed: money,
    churned: money,
    closing: money,
  }),
  "margin-by-client": z.object({ ...ofClient, ...margin }),
  "margin-by-package": z.object({ ...ofPackage, ...margin }),
};

export type FigureName = keyof typeof figureRows;
export type FigureRow<Name extends FigureName> = z.infer<(typeof figureRows)[Name]>;

/** The sums of one currency's rows. */
export type Total<Row> = { currency: string } & {
  [Field in keyof Row as Row[Field] extends number | null ? Field : never]: Row[Field];
};

export interface Figures<Row> {
  items: Row[];
  totals: Total<Row>[];
}

const exchangeRate = z
  .string()
  .regex(/^(?=.*[1-9])\d{1,9}(\.\d{1,10})?$/, "Give a rate above zero with at most 10 decimals, such as 1.08.");

export const ExchangeRatesPatch = z.strictObject({
  rates: z.record(currency, exchangeRate.nullable()).describe("By currency. Null removes a rate."),
});
export type ExchangeRatesPatch = z.infer<typeof ExchangeRatesPatch>;

export const ExchangeRates = z.object({
  currency: z.string().describe("The workspace's, into which margin is converted."),
  rates: z.record(z.string(), z.string()).describe("What one unit of each other currency is worth in it."),
});
export type ExchangeRates = z.infer<typeof ExchangeRates>;

export const Shares = z.object({ items: z.array(z.object({ id: z.string(), ...inCurrency, amount: money })) });
export type Shares = z.infer<typeof Shares>;
