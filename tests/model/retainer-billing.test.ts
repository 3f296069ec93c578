import fc from "fast-check";
import { expect, test } from "vitest";
import { addDays, daysBetween } from "../../db/model/days";
import { billsDue, nextBill, totalOf } from "../../db/model/retainer-billing";
import { monthAt, monthIndexOf, nextWorkMonth, prorate } from "../../db/model/retainer-months";
import { statusOn, termOn, withChange, withoutChange, withPause } from "../../db/model/retainer-terms";

function schedule(start_date, more = {}, changes = []) {
  const first = [{ from_date: start_date, package_id: "small", price: 90_000, is_paused: false }];
  const terms = changes.reduce(withChange, first);
  const usual = { end_date: null, interval: "monthly", prorate_first_period: false, lead_days: 14 };
  return { ...usual, start_date, bill_from: start_date, work_from: start_date, terms, ...more };
}

const due = (of, until, billed = []) => billsDue(of, billed, until, 1000);
const shown = (...args) => due(...args).map(({ from, to, charges }) => `${from} ${to} ${totalOf(charges)}`);
const asBilled = ({ kind, period, charges }) => ({
  kind,
  period_start: period.from,
  amount: totalOf(charges),
  is_skipped: false,
});

test("monthly from 31 January is billed on 28 February, 31 March and 30 April", () => {
  expect(shown(schedule("2027-01-31"), "2027-04-30")).toEqual([
    "2027-01-31 2027-02-27 90000",
    "2027-02-28 2027-03-30 90000",
    "2027-03-31 2027-04-29 90000",
    "2027-04-30 2027-05-30 90000",
  ]);
});

test("quarters and years keep their day too", () => {
  expect(shown(schedule("2027-11-30", { interval: "quarterly" }), "2028-05-30")).toEqual([
    "2027-11-30 2028-02-28 270000",
    "2028-02-29 2028-05-29 270000",
    "2028-05-30 2028-08-29 270000",
  ]);
  expect(due(schedule("2028-02-29", { interval: "yearly" }), "2032-03-01").map(({ from }) => from)).toEqual([
    "2028-02-29",
    "2029-02-28",
    "2030-02-28",
    "2031-02-28",
    "2032-02-29",
  ]);
});

test("a prorated first period is the rest of its calendar month", () => {
  expect(shown(schedule("2027-01-20", { prorate_first_period: true, interval: "quarterly" }), "2027-02-01")).toEqual([
    "2027-01-20 2027-01-31 34839",
    "2027-02-01 2027-04-30 270000",
  ]);
  expect(shown(schedule("2027-02-01", { prorate_first_period: true, interval: "quarterly" }), "2027-02-01")).toEqual([
    "2027-02-01 2027-04-30 270000",
  ]);
});

test("no period that starts before bill_from is billed", () => {
  expect(shown(schedule("2025-06-10", { bill_from: "2027-01-11" }), "2027-02-10")).toEqual([
    "2027-02-10 2027-03-09 90000",
  ]);
});

test("a month that has begun is neither paused nor downgraded, and a late resumption is billed by days", () => {
  const changes = [
    { from_date: "2027-01-10", price: 60_000 },
    { from_date: "2027-02-10", is_paused: true },
    { from_date: "2027-04-21", is_paused: false },
  ];
  expect(shown(schedule("2027-01-01", {}, changes), "2027-05-01")).toEqual([
    "2027-01-01 2027-01-31 90000",
    "2027-02-01 2027-02-28 60000",
    "2027-04-21 2027-04-30 20000",
    "2027-05-01 2027-05-31 60000",
  ]);
});

test("a quarter leaves out its paused month, and the days after the end", () => {
  const pause = [
    { from_date: "2027-02-01", is_paused: true },
    { from_date: "2027-03-01", is_paused: false },
  ];
  const bills = due(schedule("2027-01-01", { interval: "quarterly", end_date: "2027-06-10" }, pause), "2030-01-01");
  expect(bills.map(({ charges }) => charges.map(({ quantity, unit_price }) => `${quantity} x ${unit_price}`))).toEqual([
    ["1 x 90000", "1 x 90000"],
    ["2 x 90000", "1 x 30000"],
  ]);
});

test("an upgrade in a billed period is due on its day, for the difference", () => {
  const upgrade = [{ from_date: "2027-04-21", package_id: "large", price: 150_000 }];
  for (const [interval, expected] of [
    ["monthly", "2027-04-21 2027-04-30 20000"],
    ["quarterly", "2027-04-21 2027-06-30 140000"],
  ]) {
    const billed = due(schedule("2027-04-01", { interval }), "2027-04-01").map(asBilled);
    const upgraded = schedule("2027-04-01", { interval }, upgrade);
    expect(shown(upgraded, "2027-04-20", billed)).toEqual([]);
    expect(shown(upgraded, "2027-04-21", billed)).toEqual([expected]);
    expect(shown(upgraded, "2027-04-21", [{ ...billed[0], is_skipped: true }])).toEqual([]);
  }
});

test("nothing is ever due of a retainer that is free, paused for good or ended", () => {
  for (const of of [
    schedule("2027-01-01", {}, [{ from_date: "2027-01-01", price: 0 }]),
    schedule("2027-01-01", {}, [{ from_date: "2027-01-01", is_paused: true }]),
    schedule("2027-01-01", { end_date: "2027-03-31", bill_from: "2027-04-01" }),
  ])
    expect(nextBill(of, [])).toBeNull();
});

test("work is made ahead, and never for a month that is over or before work_from", () => {
  const next = (today, more, made = []) => {
    const found = nextWorkMonth(schedule("2027-01-01", more), made, today);
    return found && `${found.month.from} on ${found.due_on}`;
  };
  expect(next("2027-03-05", {}, ["2027-03-01"])).toBe("2027-04-01 on 2027-03-18");
  expect(next("2027-06-30")).toBe("2027-06-01 on 2027-05-18");
  expect(next("2027-06-30", { work_from: "2027-06-02" })).toBe("2027-07-01 on 2027-06-17");
  expect(next("2027-06-11", { end_date: "2027-06-10" })).toBeNull();
});

test("a change keeps what later terms change, and can be taken back", () => {
  const { terms } = schedule("2027-01-01");
  const paused = withPause(terms, "2027-03-01", "2027-05-01");
  const dearer = withChange(paused, { from_date: "2027-02-01", price: 100_000 });
  expect(dearer.map(({ price, is_paused }) => `${price} ${is_paused}`)).toEqual([
    "90000 false",
    "100000 false",
    "100000 true",
    "100000 false",
  ]);
  expect(withoutChange(dearer, "2027-02-01")).toEqual(paused);
  expect(withoutChange(paused, "2027-03-01")).toEqual(terms);
  expect(withPause(paused, "2027-02-01", "2027-06-01").map(({ from_date }) => from_date)).toEqual([
    "2027-01-01",
    "2027-02-01",
    "2027-06-01",
  ]);
  const ending = { start_date: "2027-01-01", end_date: "2027-06-30", terms: paused };
  expect(["2026-01-01", "2027-03-01", "2027-06-30", "2027-07-01"].map((day) => statusOn(ending, day))).toEqual([
    "active",
    "paused",
    "active",
    "ended",
  ]);
});

const seeded = { seed: 7, numRuns: 150 };
const anyDay = fc.integer({ min: 0, max: 1500 }).map((days) => addDays("2027-01-01", days));
const anySchedule = fc
  .tuple(anyDay, fc.constantFrom("monthly", "quarterly", "yearly"), fc.boolean())
  .map(([start, interval, prorate_first_period]) => schedule(start, { interval, prorate_first_period }));
const anyChanges = fc.array(
  fc.tuple(fc.nat(400), fc.oneof(fc.record({ price: fc.nat(500_000) }), fc.record({ is_paused: fc.boolean() }))),
  { maxLength: 6 },
);
const changed = (of, changes) => ({
  ...of,
  terms: changes.reduce(
    (terms, [days, values]) => withChange(terms, { from_date: addDays(of.start_date, days), ...values }),
    of.terms,
  ),
});
const sum = (bills) => bills.reduce((total, { charges }) => total + totalOf(charges), 0);

test("every day lies in exactly one month, and in one billing period", () => {
  fc.assert(
    fc.property(anySchedule, fc.nat(1500), (of, days) => {
      const day = addDays(of.start_date, days);
      const { from, to } = monthAt(of.start_date, monthIndexOf(of.start_date, day));
      expect(from <= day && day <= to).toBe(true);
      const bills = due(of, day);
      expect(bills.map((bill) => bill.from)).toEqual([
        of.start_date,
        ...bills.slice(0, -1).map((bill) => addDays(bill.to, 1)),
      ]);
      expect(bills.at(-1).to >= day).toBe(true);
    }),
    seeded,
  );
});

test("the interval changes when a retainer is billed, and not what it costs", () => {
  fc.assert(
    fc.property(anySchedule, anyChanges, fc.nat(700), (of, changes, days) => {
      const ending = { ...changed(of, changes), end_date: addDays(of.start_date, days) };
      expect(sum(due(ending, "2999-01-01"))).toBe(sum(due({ ...ending, interval: "monthly" }, "2999-01-01")));
    }),
    seeded,
  );
});

test("upgrades that come one by one cost what they would if all were known, and are billed once", () => {
  fc.assert(
    fc.property(anySchedule, fc.uniqueArray(fc.nat(400), { maxLength: 5 }), (of, days) => {
      const upgrades = days.sort((a, b) => a - b).map((day, index) => [day, { price: 100_001 + index * 33_333 }]);
      const billed = [];
      for (const [index, [day]] of [...upgrades, [450]].entries())
        billed.push(...due(changed(of, upgrades.slice(0, index)), addDays(of.start_date, day), billed).map(asBilled));
      const [final, until] = [changed(of, upgrades), addDays(of.start_date, 450)];
      expect(billed.reduce((total, { amount }) => total + amount, 0)).toBe(sum(due(final, until)));
      expect(due(final, until, billed)).toEqual([]);
    }),
    seeded,
  );
});

test("a bill is never empty, and starts on a day that runs", () => {
  fc.assert(
    fc.property(anySchedule, anyChanges, (plain, changes) => {
      const of = changed(plain, changes);
      for (const { from, to, charges } of due(of, addDays(of.start_date, 500))) {
        expect(termOn(of.terms, from).is_paused).toBe(false);
        expect(daysBetween(from, to)).toBeGreaterThanOrEqual(0);
        expect(charges.every(({ unit_price }) => Number.isSafeInteger(unit_price) && unit_price > 0)).toBe(true);
      }
    }),
    seeded,
  );
});

test("a share is within half a minor unit, however large the amount", () => {
  expect(prorate(1, 15, 30)).toBe(1);
  fc.assert(
    fc.property(
      fc.integer({ min: 0, max: 999_999_999_999 }),
      fc.nat(28),
      fc.integer({ min: 28, max: 31 }),
      (amount, part, whole) => {
        const error = 2n * (BigInt(prorate(amount, part, whole)) * BigInt(whole) - BigInt(amount) * BigInt(part));
        expect(error <= BigInt(whole) && error > -BigInt(whole)).toBe(true);
      },
    ),
    seeded,
  );
});
