import fc from "fast-check";
import { expect, test } from "vitest";
import { unscaled } from "../../db/model/decimals";
import { hoursOf } from "../../db/model/invoice-lines";
import { merge } from "../../web/src/features/invoices/sheet";
import {
  readDiscount,
  readPrice,
  readQuantity,
  writePrice,
  writeQuantity,
} from "../../web/src/features/invoices/typed-figures";

const options = { seed: 2027, numRuns: 500 };
const locales = fc.constantFrom("en-US", "de-DE", "fr-FR", "de-CH", "en-IN", "sv-SE", "ar-EG");

test("a price and a quantity read back as they are written, in any locale", () => {
  const prices = fc.property(
    fc.integer(),
    fc.constantFrom("EUR", "JPY", "KWD"),
    locales,
    (amount, currency, locale) => {
      expect(readPrice(writePrice(amount, currency, locale), currency, locale)).toBe(amount);
    },
  );
  fc.assert(prices, options);
  const figures = fc.oneof(
    fc.record({
      quantity: fc.bigInt(-(10n ** 8n), 10n ** 8n).map((value) => unscaled(value, 3)),
      unit: fc.constantFrom(null, "hour"),
    }),
    fc.record({ quantity: fc.integer({ min: -9999, max: 9999 }).map(hoursOf), unit: fc.constant("hour") }),
  );
  const quantities = fc.property(figures, locales, (line, locale) => {
    expect(readQuantity(writeQuantity(line, locale), locale)).toEqual(line);
  });
  fc.assert(quantities, options);
});

test("what could mean two figures is refused", () => {
  expect(readQuantity("1,5", "en-US")).toEqual({ quantity: "1.5", unit: null });
  expect(readQuantity("1:30", "en-US")).toEqual({ quantity: "1.5", unit: "hour" });
  for (const typed of ["1,000", "", "-", "1:75", "1e3", "two"])
    expect(() => readQuantity(typed, "en-US"), typed).toThrow();
  expect(() => readQuantity("1.000", "de-DE")).toThrow();
  expect(() => readPrice("1.250", "EUR", "en-US")).toThrow();
  expect(readDiscount("10 %", "EUR", "en-US")).toEqual({ discount_percent: "10", discount_amount: null });
  expect(readDiscount("€10", "EUR", "en-US")).toEqual({ discount_percent: null, discount_amount: 1000 });
  for (const typed of ["101%", "-5"]) expect(() => readDiscount(typed, "EUR", "en-US"), typed).toThrow();
});

const line = (id, more = {}) => ({ id, description: id, unit_price: 100, ...more });
const sheet = (lines, more = {}) => ({ note: "", discount_percent: null, discount_amount: null, lines, ...more });
const base = sheet([line("a"), line("b"), line("c")]);

test("two people's edits of different fields and lines are all kept", () => {
  const mine = sheet([line("a", { description: "Mine" }), line("b"), line("c"), line("d")], { note: "Thanks" });
  const theirs = sheet([line("a", { unit_price: 200 }), line("c"), line("e")], { discount_percent: "5" });
  expect(merge(base, mine, theirs)).toEqual({
    sheet: sheet([line("a", { description: "Mine", unit_price: 200 }), line("c"), line("d"), line("e")], {
      note: "Thanks",
      discount_percent: "5",
    }),
    clashes: [],
  });
});

test("edits of the same thing clash, and either side can be chosen", () => {
  const mine = sheet([line("a", { unit_price: 1 }), line("b", { unit_price: 1 })], { discount_amount: 50 });
  const theirs = sheet([line("a", { unit_price: 2 }), line("c", { unit_price: 2 })], { discount_percent: "5" });
  expect(merge(base, mine, theirs)).toEqual({ sheet: mine, clashes: ["a", "b", "c", "discount_percent"] });
  expect(merge(base, mine, theirs, "theirs").sheet).toEqual(theirs);
});
