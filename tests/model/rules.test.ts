import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { addDays, dayAt, daysBetween, isDay } from "../../db/model/days";
import { currencies, formatMoney, minorDigits, parseAmount, toDecimal } from "../../db/model/money";
import { keysOf, searchTextOf, termsOf } from "../../db/model/search-text";

fc.configureGlobal({ seed: 2027, numRuns: 500 });

describe("money", () => {
  test.each([
    ["1250.5", "USD", "en", 125_050],
    ["1,250.50", "USD", "de", 125_050],
    ["1.250,50", "EUR", "en", 125_050],
    ["1 250", "EUR", "fr", 125_000],
    ["12,5", "EUR", "en", 1250],
    ["1,250", "USD", "en", 125_000],
    ["1.250", "EUR", "de", 125_000],
    ["1,25,000", "INR", "en", 12_500_000],
    ["1.234", "KWD", "en", 1234],
    [".5", "USD", "en", 50],
    ["1.250", "USD", "en", null],
    ["1,234", "KWD", "en", null],
    ["12.5", "JPY", "en", null],
    ["1e3", "USD", "en", null],
    [".", "USD", "en", null],
    ["", "USD", "en", null],
  ])("%s %s, typed in %s, is %s", (typed, currency, locale, amount) => {
    expect(parseAmount(typed, currency, locale)).toBe(amount);
  });

  test("an amount written out reads back the same, and is shown with every digit", () => {
    fc.assert(
      fc.property(
        fc.integer({ min: -999_999_999_999_999, max: 999_999_999_999_999 }),
        fc.constantFrom(...currencies),
        (amount, currency) => {
          expect(parseAmount(toDecimal(amount, currency), currency, "en")).toBe(amount);
          expect(formatMoney(amount, currency, "en").replace(/\D/g, "")).toBe(
            String(Math.abs(amount)).padStart(minorDigits(currency) + 1, "0"),
          );
        },
      ),
    );
  });
});

describe("days", () => {
  test("only real days pass", () => {
    expect(["2028-02-29", "2027-02-29", "2027-13-01", "2027-1-1", "0001-01-01", "2027-01-01T00:00"].map(isDay)).toEqual(
      [true, false, false, false, false, false],
    );
  });

  test("adding days and counting them agree, across summer time and leap years", () => {
    fc.assert(
      fc.property(fc.integer({ min: 0, max: 20_000 }), fc.integer({ min: -800, max: 800 }), (offset, days) => {
        const day = addDays("2000-01-01", offset);
        expect(isDay(addDays(day, days))).toBe(true);
        expect(daysBetween(day, addDays(day, days))).toBe(days);
      }),
    );
  });

  test("today depends on the time zone", () => {
    const moment = new Date("2027-03-01T05:00:00Z");
    expect([dayAt(moment, "America/Los_Angeles"), dayAt(moment, "Pacific/Auckland")]).toEqual([
      "2027-02-28",
      "2027-03-01",
    ]);
  });
});

test("any name is found by its own words", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme", maxLength: 30 }), (name) => {
      const text = searchTextOf(name);
      for (const { keyPrefix, fragment } of termsOf(name)) {
        expect(` ${text} `).toContain(fragment);
        expect(keysOf(text).some((key) => key.startsWith(keyPrefix))).toBe(true);
      }
    }),
  );
});
