// What a retainer costs in each billing period, and what of that is still to be billed.
import { type DaySpan, lengthOf } from "./calendar";
import { addDays, type Day } from "./days";
import { lastRunningDay, laterOf, monthAt, monthIndexOf, prorate, stepsIn } from "./retainer-months";
import { type Agreement, termOn } from "./retainer-terms";
import type { BillingInterval } from "./vocabulary";

export const monthsPerInterval: Record<BillingInterval, number> = { monthly: 1, quarterly: 3, yearly: 12 };

export interface BillingSchedule extends Agreement {
  interval: BillingInterval;
  prorate_first_period: boolean;
  bill_from: Day;
}

export interface BillingPeriod extends DaySpan {
  /** Whole months, also where the retainer runs for a part of one. */
  months: DaySpan[];
}

function anchorOf({ start_date, prorate_first_period }: BillingSchedule): Day {
  return prorate_first_period ? `${start_date.slice(0, 8)}01` : start_date;
}

/** A prorated first period is the rest of the calendar month, and whole intervals follow it. */
export function billingPeriodOn(schedule: BillingSchedule, day: Day): BillingPeriod {
  const anchor = anchorOf(schedule);
  const stub = anchor < schedule.start_date ? 1 : 0;
  const index = monthIndexOf(anchor, day);
  const length = index < stub ? 1 : monthsPerInterval[schedule.interval];
  const first = index < stub ? 0 : index - ((index - stub) % length);
  return {
    from: laterOf(monthAt(anchor, first).from, schedule.start_date),
    to: monthAt(anchor, first + length - 1).to,
    months: Array.from({ length }, (_, offset) => monthAt(anchor, first + offset)),
  };
}

/** The periods that Revel bills, in order. There is no last one while the retainer goes on. */
function* billingPeriods(schedule: BillingSchedule): Generator<BillingPeriod> {
  const lastDay = lastRunningDay(schedule);
  let period = billingPeriodOn(schedule, schedule.bill_from);
  while (!lastDay || period.from <= lastDay) {
    if (period.from >= schedule.bill_from) yield period;
    period = billingPeriodOn(schedule, addDays(period.to, 1));
  }
}

/** One line of an invoice. */
export interface Charge extends DaySpan {
  kind: "months" | "part_month" | "upgrade" | "billed_before";
  package_id: string;
  quantity: number;
  unit_price: number;
  /** Of a charge by days: how many the whole month has. */
  month_days?: number;
}

export function totalOf(charges: readonly Charge[]): number {
  return charges.reduce((total, { quantity, unit_price }) => total + quantity * unit_price, 0);
}

function chargesInMonth(month: DaySpan, agreement: Agreement): Charge[] {
  const month_days = lengthOf(month);
  return stepsIn(month, agreement).map(({ price, ...step }, index, steps): Charge => {
    const days = lengthOf(step);
    if (days === month_days) return { ...step, kind: "months", quantity: 1, unit_price: price };
    const unit_price = prorate(price - (steps[index - 1]?.price ?? 0), days, month_days);
    return { ...step, kind: index ? "upgrade" : "part_month", quantity: 1, unit_price, month_days };
  });
}

/** Whole months that follow each other on the same terms share a line. */
export function chargesIn(period: BillingPeriod, agreement: Agreement): Charge[] {
  const charges: Charge[] = [];
  for (const charge of period.months.flatMap((month) => chargesInMonth(month, agreement))) {
    const last = charges.at(-1);
    const goesOn =
      last?.kind === "months" &&
      charge.kind === "months" &&
      last.package_id === charge.package_id &&
      last.unit_price === charge.unit_price &&
      addDays(last.to, 1) === charge.from;
    if (goesOn) Object.assign(last, { to: charge.to, quantity: last.quantity + 1 });
    else if (charge.unit_price) charges.push(charge);
  }
  return charges;
}

/** How much of what was billed for a period its terms no longer ask. */
export function overbilledIn(schedule: BillingSchedule, periodStart: Day, billed: number): number {
  return Math.max(0, billed - totalOf(chargesIn(billingPeriodOn(schedule, periodStart), schedule)));
}

/** What has been drafted for a period: its own invoice, or a later one for an upgrade. */
export interface Billed {
  kind: "period" | "upgrade";
  period_start: Day;
  amount: number;
  is_skipped: boolean;
}

export interface Bill extends DaySpan {
  kind: Billed["kind"];
  period: BillingPeriod;
  charges: Charge[];
}

/** The day from which the terms ask for more than was billed, whatever changes after it. */
function underbilledFrom(period: BillingPeriod, agreement: Agreement, billed: number): Day {
  const changeDays = agreement.terms
    .map(({ from_date }) => from_date)
    .filter((day) => day > period.from && day <= period.to);
  const days = [period.from, ...changeDays];
  const isCovered = (day: Day): boolean => {
    const terms = agreement.terms.filter(({ from_date }) => from_date <= day);
    return totalOf(chargesIn(period, { ...agreement, terms })) <= billed;
  };
  return days[days.findLastIndex(isCovered) + 1] ?? period.from;
}

function billOf(period: BillingPeriod, agreement: Agreement, billed: readonly Billed[]): Bill | null {
  const own = billed.find(({ kind }) => kind === "period");
  const charges = own?.is_skipped ? [] : chargesIn(period, agreement);
  const before = billed.reduce((total, { amount }) => total + amount, 0);
  const [first, last] = [charges[0], charges.at(-1)];
  if (!first || !last || totalOf(charges) <= before) return null;
  const from = own ? underbilledFrom(period, agreement, before) : first.from;
  const rest = {
    from,
    to: last.to,
    package_id: termOn(agreement.terms, own ? from : last.from).package_id,
    quantity: 1,
  };
  const bill = { period, from, to: last.to };
  if (own)
    return { ...bill, kind: "upgrade", charges: [{ ...rest, kind: "upgrade", unit_price: totalOf(charges) - before }] };
  const deduction: Charge[] = before ? [{ ...rest, kind: "billed_before", unit_price: -before }] : [];
  return { ...bill, kind: "period", charges: [...charges, ...deduction] };
}

/** All that is not billed yet, in order. Each is due on its first day. Take only as many as you need. */
function* openBills(schedule: BillingSchedule, billed: readonly Billed[]): Generator<Bill> {
  const byPeriod = Map.groupBy(billed, ({ period_start }) => period_start);
  const lastTerm = schedule.terms.at(-1);
  for (const period of billingPeriods(schedule)) {
    if (lastTerm?.price === 0 && period.from >= lastTerm.from_date) return;
    const bill = billOf(period, schedule, byPeriod.get(period.from) ?? []);
    if (bill) yield bill;
  }
}

export function billsDue(schedule: BillingSchedule, billed: readonly Billed[], until: Day, limit: number): Bill[] {
  const due: Bill[] = [];
  for (const bill of openBills(schedule, billed)) {
    if (bill.from > until || due.length >= limit) break;
    due.push(bill);
  }
  return due;
}

export function nextBill(schedule: BillingSchedule, billed: readonly Billed[]): Bill | null {
  const [bill] = openBills(schedule, billed);
  return bill ?? null;
}
