import fc from "fast-check";
import { expect, test } from "vitest";
import { addDays, daysBetween } from "../../db/model/days";
import { dueDatesOf } from "../../db/model/figure-links";
import { ageNames } from "../../db/model/figure-words";
import { converted, marginOf } from "../../db/model/margin";
import { monthsOf, monthWithin, namedPeriods } from "../../db/model/periods";
import { percentOf } from "../../db/model/shares";
import { checker } from "./support/properties";

const check = checker(300);
const day = fc.nat(3000).map((days) => addDays("2023-01-01", days));

test.each([
  ["this-month", "2028-02-29", "2028-02-01", "2028-02-29"],
  ["last-month", "2027-03-31", "2027-02-01", "2027-02-28"],
  ["this-quarter", "2027-06-30", "2027-04-01", "2027-06-30"],
  ["last-quarter", "2027-01-01", "2026-10-01", "2026-12-31"],
  ["last-year", "2027-12-31", "2026-01-01", "2026-12-31"],
  ["12-months", "2027-01-15", "2026-02-01", "2027-01-31"],
])("%s on %s runs from %s to %s", (name, today, from, to) =>
  expect(namedPeriods[name].on(today)).toEqual({ from, to }),
);

test("a period's months hold each of its days once", () =>
  check(day, fc.nat(800), (from, length) => {
    const period = { from, to: addDays(from, length) };
    const months = monthsOf(period).map((month) => monthWithin(month, period));
    expect(months.map((month) => month.from)).toEqual([from, ...months.slice(0, -1).map(({ to }) => addDays(to, 1))]);
    expect(months.at(-1).to).toBe(period.to);
  }));

test("every due date has one age", () =>
  check(day, fc.integer({ min: -5, max: 100 }), (today, late) => {
    const due = addDays(today, -late);
    const fitting = ageNames.filter((age) => {
      const { from = due, to = due } = dueDatesOf(age, today);
      return daysBetween(from, due) >= 0 && daysBetween(due, to) >= 0;
    });
    expect(fitting).toEqual([ageNames[Math.min(4, Math.max(0, Math.ceil(late / 30)))]]);
  }));

test.each([
  [1, 3, "33.3"],
  [1, 16, "6.3"],
  [-1, 16, "-6.3"],
  [-1, 10_000, "0.0"],
  [5, 0, null],
  [-5, -10, null],
])("%i of %i is %s percent", (part, whole, percent) => expect(percentOf(part, whole)).toBe(percent));

test.each([
  [10_000, "EUR", "USD", "1.085", 10_850n],
  [150_001, "JPY", "USD", "0.0067", 100_501n],
  [1234, "KWD", "JPY", "490", 605n],
  [-1, "EUR", "USD", "0.5", -1n],
  [999_999_999_999_999, "EUR", "USD", "1.0000000001", 1_000_000_000_099_999n],
])("%i %s in %s at %s is %s", (amount, from, to, rate, result) =>
  expect(converted(amount, from, to, rate)).toBe(result),
);

const part = fc.record({
  currency: fc.constantFrom("USD", "EUR", "JPY", "KWD"),
  revenue: fc.integer(),
  cost: fc.nat(),
  minutes: fc.nat(999),
  minutes_without_cost_rate: fc.nat(999),
});
const rates = { EUR: "1.0853", JPY: "0.00671", KWD: "3.25" };

test("margins add up to the same total however they are grouped", () =>
  check(fc.array(part), fc.array(part), (some, others) => {
    const [first, second, all] = [some, others, [...some, ...others]].map((parts) => marginOf(parts, "USD", rates));
    expect(first.margin + second.margin).toBe(all.margin);
  }));

test("an amount without a rate is never taken for zero", () =>
  check(fc.array(part), (parts) => {
    const lacks = parts.some(({ currency, revenue, cost }) => currency === "JPY" && (revenue || cost));
    const { margin, currencies_without_rate } = marginOf(parts, "USD", { ...rates, JPY: undefined });
    expect([margin === null, currencies_without_rate]).toEqual([lacks, lacks ? ["JPY"] : []]);
  }));
