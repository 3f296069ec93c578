import fc from "fast-check";
import { expect, test } from "vitest";
import { addDays } from "../../db/model/days";
import { divide, scaled, sum } from "../../db/model/decimals";
import { hoursOf } from "../../db/model/invoice-lines";
import { pdfName, printoutOf, shortenedDescriptions } from "../../db/model/invoice-printout";
import { totalsOf } from "../../db/model/invoice-totals";
import { nextReminderOn } from "../../db/model/reminders";
import { XeroSettings } from "../../db/model/xero";
import { xeroRowsOf } from "../../db/model/xero-rows";
import { checker } from "./support/properties";

const check = checker(500);

const [vat, gst, qst, withholding] = [
  ["VAT", "19"],
  ["GST", "5"],
  ["QST", "9.975"],
  ["Withholding", "-15"],
].map(([name, rate]) => ({ name, rate }));
const parties = { buyer: { name: "Acme", address: "" }, locale: "en-US" };
const defaults = XeroSettings.parse({ date_order: "dmy" });

function invoiceOf(lines, more = {}) {
  const plain = { description: "Work", quantity: "1", unit: null, discount_percent: null, taxes: [] };
  const priced = {
    ...{ kind: "invoice", number: "INV-1", currency: "EUR", issue_date: "2027-01-15", parties },
    ...{ tax_inclusive: false, discount_percent: null, discount_amount: null, ...more },
    lines: lines.map((line) => ({ ...plain, ...line })),
  };
  return { ...priced, ...totalsOf(priced) };
}

const anyLine = fc.record({
  quantity: fc.oneof(fc.integer({ min: -3, max: 40 }).map(String), fc.integer({ min: 1, max: 900 }).map(hoursOf)),
  unit_price: fc.integer({ min: -50_000, max: 500_000 }),
  discount_percent: fc.constantFrom(null, "12.5", "100"),
  taxes: fc.subarray([vat, gst, qst, withholding]),
});
const anyTerms = fc.record({
  kind: fc.constantFrom("invoice", "credit_note"),
  currency: fc.constantFrom("EUR", "JPY", "KWD"),
  tax_inclusive: fc.boolean(),
  discount_percent: fc.constantFrom(null, "7", "33.3333"),
});

test("Xero's rows multiply out exactly, and add up to our tax and total", () =>
  check(fc.array(anyLine, { minLength: 1, maxLength: 8 }), anyTerms, (lines, terms) => {
    const invoice = invoiceOf(lines, terms);
    const minor = (decimal) => BigInt(decimal.replace(".", ""));
    const rows = xeroRowsOf(invoice, defaults);
    const hundredths = rows.map((row) => scaled(row["*Quantity"], 2) * minor(row["*UnitAmount"]));
    const tax = sum(rows.map(({ TaxAmount }) => minor(TaxAmount)));
    const sign = terms.kind === "invoice" ? 1n : -1n;
    expect(hundredths.filter((amount) => amount % 100n)).toEqual([]);
    expect(tax).toBe(sign * BigInt(invoice.tax_total));
    expect(divide(sum(hundredths), 100n) + tax).toBe(sign * BigInt(invoice.total));
  }));

test("a combination of taxes is one Xero rate, in any order", () => {
  const settings = { ...defaults, tax_types: [{ taxes: "QST 9.975% + GST 5%", tax_type: "Quebec" }] };
  const invoice = invoiceOf([[gst, qst], [vat], []].map((taxes) => ({ unit_price: 10_000, taxes })));
  expect(xeroRowsOf(invoice, settings).map((row) => [row["*TaxType"], row.TaxAmount])).toEqual([
    ["Quebec", "14.98"],
    ["VAT 19%", "19.00"],
    ["Tax Exempt", "0.00"],
  ]);
});

test("lines name their taxes only where they differ, and then each tax names its base", () => {
  const [taxed, untaxed] = [
    { unit_price: 10_000, taxes: [vat] },
    { unit_price: 5000, discount_percent: "10" },
  ];
  const shown = (lines) => {
    const printout = printoutOf(invoiceOf(lines));
    return [...printout.lines.map(({ remarks }) => remarks), printout.summary.at(-1).label];
  };
  expect(shown([taxed])).toEqual(["", "VAT 19%"]);
  expect(shown([taxed, untaxed])).toEqual(["VAT 19%", "10% off · No tax", "VAT 19% on €100.00"]);
});

test("only more than 8,000 East Asian characters are shortened", () => {
  const lines = (count) => [
    { description: "x".repeat(2000) },
    ...Array(count).fill({ description: "広".repeat(1000) }),
  ];
  expect(shortenedDescriptions(lines(8))).toBeNull();
  expect(shortenedDescriptions(lines(10))).toEqual(["x".repeat(2000), ...Array(10).fill(`${"広".repeat(800)}…`)]);
});

test("a PDF's name is safe in a header and on a disk, whatever the number", () =>
  check(fc.string({ unit: "binary" }), (number) => {
    expect(pdfName({ kind: "credit_note", number })).toMatch(/^Credit-note[\w.-]*\.pdf$/);
  }));

test("on whichever days cron runs, a reminder goes on the first one at or after a set day, and on no other", () => {
  const days = fc
    .uniqueArray(fc.integer({ min: 1, max: 60 }), { maxLength: 12 })
    .map((all) => all.sort((a, b) => a - b));
  check(days, days, (setDays, tickDays) => {
    const dayOf = (after) => addDays("2027-12-20", after);
    const sent = [];
    for (const today of tickDays.flatMap((day) => [dayOf(day), dayOf(day)]))
      if (nextReminderOn(dayOf(0), setDays, sent.at(-1) ?? null, today) === today) sent.push(today);
    const firstTicks = setDays.flatMap((day) => tickDays.find((tick) => tick >= day) ?? []);
    expect(sent).toEqual([...new Set(firstTicks)].map(dayOf));
  });
});
