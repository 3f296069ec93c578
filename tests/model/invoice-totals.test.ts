import fc from "fast-check";
import { expect, test } from "vitest";
import { creditParts, uncreditedOf } from "../../db/model/credits";
import { unscaled } from "../../db/model/decimals";
import { hoursOf } from "../../db/model/invoice-lines";
import { formatNumber, isNumberFormat } from "../../db/model/invoice-numbers";
import { summaryRows } from "../../db/model/invoice-summary";
import { totalsOf } from "../../db/model/invoice-totals";
import { formatMoney } from "../../db/model/money";

const options = { seed: 2027, numRuns: 500 };
const taxesAt = (...rates) => rates.map((rate) => ({ name: "Tax", rate }));
const line = (unit_price, rates = [], more = {}) => ({
  quantity: "1",
  unit_price,
  discount_percent: null,
  taxes: taxesAt(...rates),
  ...more,
});
const add = (lines, more = {}) =>
  totalsOf({ lines, tax_inclusive: false, discount_percent: null, discount_amount: null, ...more });
const sum = (items, field) => items.reduce((total, item) => total + item[field], 0);

test.each([
  ["100.00 with 5% and 9.975%", [line(10_000, ["5", "9.975"])], {}, [500, 998], 11_498],
  ["three lines of 10.03 at 19%", Array(3).fill(line(1003, ["19"])), {}, [572], 3581],
  ["100.00 including 21%", [line(10_000, ["21"])], { tax_inclusive: true }, [1736], 10_000],
  ["1,393.50 with 21% and −15%", [line(139_350, ["21", "-15"])], {}, [29_264, -20_903], 147_711],
  ["3 × 45.00, 60.00 off, 21%", [line(4500, ["21"], { quantity: "3" })], { discount_amount: 6000 }, [1575], 9075],
  ["2.25 × 64.22 at 100% off", [line(6422, [], { quantity: "2.25", discount_percent: "100" })], {}, [], 0],
  ["2.25 × 64.22, the whole 100% off", [line(6422, ["21"], { quantity: "2.25" })], { discount_percent: "100" }, [0], 0],
  ["JPY 1,234 at 10%", [line(1234, ["10"])], {}, [123], 1357],
  ["10 minutes at 90.00", [line(9000, [], { quantity: hoursOf(10) })], {}, [], 1500],
  ["half a cent, either way", [line(1, [], { quantity: "0.5" }), line(-3, [], { quantity: "0.5" })], {}, [], -1],
])("%s", (_, lines, more, taxes, total) => {
  const totals = add(lines, more);
  expect(totals.tax_totals.map(({ amount }) => amount)).toEqual(taxes);
  expect(totals.total).toBe(total);
  expect(totals.subtotal - totals.discount_total + totals.tax_total).toBe(total);
});

test("a currency keeps its own number of decimals", () => {
  expect(formatMoney(1234, "KWD", "en")).toMatch(/1\.234$/);
  expect(formatMoney(1357, "JPY", "en")).toBe("¥1,357");
});

const decimal = (max, places) => fc.bigInt(0n, BigInt(max * 10 ** places)).map((value) => unscaled(value, places));
const pricings = (lowestPrice) =>
  fc.record({
    lines: fc.array(
      fc.record({
        quantity: decimal(50, 3),
        unit_price: fc.integer({ min: lowestPrice, max: 500_000 }),
        discount_percent: fc.option(decimal(100, 2)),
        taxes: fc.subarray(taxesAt("0", "5", "9.975", "21", "-15")),
        client_id: fc.constantFrom("a", "b"),
      }),
      { minLength: 1, maxLength: 12 },
    ),
    tax_inclusive: fc.boolean(),
    discount_percent: fc.option(decimal(100, 2), { freq: 2 }),
    discount_amount: fc.constant(null),
  });

test("lines, discount, taxes and total always add up, on screen too", () => {
  const property = fc.property(pricings(-50_000), fc.nat(100_000), (drawn, off) => {
    const listed = sum(totalsOf(drawn).lines, "amount");
    const discount_amount = !drawn.discount_percent && off % 2 && off <= listed ? off : null;
    const pricing = { ...drawn, discount_amount };
    const totals = totalsOf(pricing);
    const { lines, subtotal, discount_total, tax_totals, tax_total, total } = totals;
    expect(subtotal - discount_total + tax_total).toBe(total);
    expect(sum(lines, "net") + tax_total).toBe(total);
    expect(sum(tax_totals, "amount")).toBe(tax_total);
    if (!pricing.discount_percent)
      expect(total - (pricing.tax_inclusive ? 0 : tax_total)).toBe(listed - (discount_amount ?? 0));

    const rows = summaryRows({ ...pricing, ...totals });
    const fromNet = rows.slice(
      Math.max(
        0,
        rows.findIndex(({ label }) => label === "Total without tax"),
      ),
    );
    expect(sum(fromNet, "amount")).toBe(total);
  });
  fc.assert(property, options);
});

test("each tax is its rate of the sum of its lines, rounded once and half away from zero", () => {
  const property = fc.property(pricings(-50_000), (pricing) => {
    const { lines, tax_totals } = totalsOf({ ...pricing, tax_inclusive: false });
    for (const { rate, base, amount } of tax_totals) {
      expect(base).toBe(
        sum(
          lines.filter(({ taxes }) => taxes.some((tax) => tax.rate === rate)),
          "net",
        ),
      );
      const exact = base * Math.round(Number(rate) * 1000);
      expect(amount).toBe(Math.sign(exact) * Math.floor((Math.abs(exact) + 50_000) / 100_000) + 0);
    }
  });
  fc.assert(property, options);
});

test("credit notes for any parts of an invoice give back exactly its total and each of its taxes", () => {
  const property = fc.property(
    pricings(0),
    fc.array(fc.integer({ min: 1, max: 99 }), { maxLength: 4 }),
    (pricing, shares) => {
      const invoice = totalsOf(pricing);
      const notes = [];
      for (const share of [...shares, 100]) {
        const uncredited = uncreditedOf(invoice, notes);
        const amount = Math.floor((uncredited.total * share) / 100);
        if (amount <= 0) continue;
        const lines = creditParts(invoice, notes, amount).map((part) => ({ ...line(0), ...part }));
        notes.push(add(lines, { tax_inclusive: true, uncredited }));
        expect(notes.at(-1).total).toBe(amount);
      }
      fc.pre(notes.length > 0);
      const left = uncreditedOf(invoice, notes);
      expect([left.total, ...left.tax_totals.map(({ amount }) => amount)].filter(Boolean)).toEqual([]);
    },
  );
  fc.assert(property, options);
});

test("a number format has one counter, which outgrows its zeros", () => {
  expect(formatNumber("{YY}{MM}-{NNN}/A", 7, "2027-03-01")).toBe("2703-007/A");
  expect(formatNumber("INV-{NN}", 1234, "2027-03-01")).toBe("INV-1234");
  expect(["INV", "{N}{N}", "{DD}{N}"].filter(isNumberFormat)).toEqual([]);
});
