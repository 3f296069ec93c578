// The records behind each figure. No Zod here: the browser makes its links from these.
import { addDays, type Day } from "./days";
import type { EntityName } from "./entities";
import { type Age, ages, forecastMonths, type Movement } from "./figure-words";
import { monthWithin, type Period, wholeMonths } from "./periods";
import type { DealPhase } from "./vocabulary";

/** Null asks for the records without a value, and undefined for any. */
export type Filters = Partial<Record<string, string | null>>;

/** The list whose records make up a figure. */
export interface Behind {
  entity: EntityName;
  filters: Filters;
  /** The part of each record that counts, where the list does not show that anyway. */
  share?: "net" | "tax";
}

/** The list's parameters, in the API and in a page's address alike. */
export function paramsOf({ filters }: Behind): Record<string, string> {
  const set = Object.entries(filters).filter(([, value]) => value !== undefined);
  return Object.fromEntries(set.map(([name, value]) => [name, value ?? "none"]));
}

function during(field: string, { from, to }: Partial<Period>): Filters {
  return { [`${field}_from`]: from, [`${field}_to`]: to };
}

export function forecastPeriod(today: Day): Period {
  return { from: today, to: wholeMonths(today, 0, forecastMonths).to };
}

const deals = (filters: Filters): Behind => ({ entity: "deal", filters });

export const dealsBehind = {
  opened: (period: Period, filters?: Filters): Behind => deals({ ...filters, ...during("opened_date", period) }),
  closed: (status: string, period: Period, filters?: Filters): Behind =>
    deals({ ...filters, status, ...during("closed_date", period) }),
  open: (filters?: Filters): Behind => deals({ ...filters, status: "open" }),
  funnelStep: (step: DealPhase | "won", period: Period): Behind =>
    dealsBehind.opened(period, step === "won" ? { status: step } : { reached_phase: step }),
  forecast: (month: string | undefined, currency: string, today: Day): Behind => {
    if (month === undefined || month === "none") return dealsBehind.open({ currency, expected_close_date: month });
    const ahead = forecastPeriod(today);
    const ends: Record<string, Partial<Period>> = {
      past: { to: addDays(today, -1) },
      later: { from: addDays(ahead.to, 1) },
    };
    return dealsBehind.open({ currency, ...during("expected_close_date", ends[month] ?? monthWithin(month, ahead)) });
  },
};

/** The due dates that are this late today. */
export function dueDatesOf(age: Age, today: Day): Partial<Period> {
  const daysAgo = (days: number | null): Day | undefined => (days === null ? undefined : addDays(today, -days));
  return { from: daysAgo(ages[age].most), to: daysAgo(ages[age].least) };
}

const invoices = (filters: Filters): Behind => ({ entity: "invoice", filters });

export const invoicesBehind = {
  issued: (period: Period, filters?: Filters): Behind =>
    invoices({
      ...filters,
      status: "issued,overdue,paid,credited",
      ...during("issue_date", period),
      is_imported: "false",
    }),
  shareOf: (share: Behind["share"], period: Period, filters?: Filters): Behind => ({
    ...invoicesBehind.issued(period, filters),
    share,
  }),
  owed: (part: Age | "overdue" | "outstanding", filters: Filters, today: Day): Behind =>
    invoices({
      ...filters,
      kind: "invoice",
      status: part === "overdue" ? part : "issued,overdue",
      ...(part !== "overdue" && part !== "outstanding" && during("due_date", dueDatesOf(part, today))),
    }),
  drafts: (currency: string): Behind => invoices({ kind: "invoice", status: "draft", currency }),
};

export function paymentsBehind(period: Period, currency: string): Behind {
  return { entity: "payment", filters: { currency, ...during("date", period) } };
}

export function retainersBehind(part: Movement | "opening" | "closing", period: Period, currency: string): Behind {
  const days: Filters = { opening: addDays(period.from, -1), closing: period.to };
  const filters = days[part] ? { earning_on: days[part] } : { movement: part, ...during("movement", period) };
  return { entity: "subscription", filters: { ...filters, currency }, share: "net" };
}

export const timeBehind = {
  worked: (period: Period, filters?: Filters): Behind => ({
    entity: "time_entry",
    filters: { ...filters, ...during("date", period) },
  }),
  unbilled: (filters: Filters): Behind => ({ entity: "time_entry", filters: { billing: "unbilled", ...filters } }),
};

export function postsBehind(period: Period, filters: Filters): Behind {
  return { entity: "post", filters: { ...filters, ...during("publish_date", period) } };
}
