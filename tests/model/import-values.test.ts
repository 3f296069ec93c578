import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { escapeCell, joinEntries, unescapeCell } from "../../db/model/csv-cells";
import { read } from "./support/import-files";
import { checker } from "./support/properties";

const check = checker(200);
const column = (header, cells, options?) =>
  read("deals", Papa.unparse([["Deal", header], ...cells.map((cell, index) => [`Deal ${index}`, cell])]), options);
const daysOf = (cells, options?) => column("Close date", cells, options).values.map((it) => it.expected_close_date);
const amountsOf = (cells, options?) => column("Amount", cells, options).values.map(({ value }) => value);

const days = fc.array(fc.date({ min: new Date("1975-01-01"), max: new Date("2060-12-31"), noInvalidDate: true }), {
  minLength: 1,
  maxLength: 4,
});
const languages = "en-US en-GB de fr es it pt nl pl sv da nb cs fi ro".split(" ");

test("dates in any language and style are read as their days, or else the order is asked for", () => {
  const styles = fc.constantFrom("short", "medium", "long", "full");
  check(days, fc.constantFrom(...languages), styles, (dates, language, dateStyle) => {
    const cells = dates.map(new Intl.DateTimeFormat(language, { dateStyle, timeZone: "UTC" }).format);
    const isAsked = column("Close date", cells).code === "ambiguous_dates";
    const answer = isAsked ? { date_order: language === "en-US" ? "mdy" : "dmy" } : {};
    expect(daysOf(cells, answer), String(cells)).toEqual(dates.map((date) => date.toISOString().slice(0, 10)));
  });
});

test("a column of dates like 03/04/2027 asks which is the month, unless one of them tells", () => {
  expect(column("Close date", ["03/04/2027", "05/06/2027"])).toMatchObject({
    code: "ambiguous_dates",
    message: expect.stringMatching(/"03\/04\/2027" \(row 2\) could be 2027-04-03 or 2027-03-04. Which is the month/),
  });
  expect(daysOf(["03/04/2027"], { date_order: "mdy" })).toEqual(["2027-03-04"]);
  expect(daysOf(["03/04/2027", "13/04/2027"])).toEqual(["2027-04-03", "2027-04-13"]);
  expect(daysOf(["03/04/2027", "04/13/2027"])).toEqual(["2027-03-04", "2027-04-13"]);
  expect(column("Close date", ["03/04/2027", "13/04/2027", "04/13/2027"]).code).toBe("ambiguous_dates");
});

test.each([
  ["2027-01-31 23:30", "2027-01-31"],
  ["2027-02-01T03:00:00.000Z", "2027-01-31"],
  ["2027-02-01T09:00:00+05:30", "2027-01-31"],
  ["03.02.2027", "2027-02-03"],
  ["31/Jan/27 12:00 AM", "2027-01-31"],
  ["1er février 2027", "2027-02-01"],
  ["46418", "2027-01-31"],
  ["20270131", "2027-01-31"],
  ["1801450800000", "2027-01-31"],
  ["2027-02-29", undefined],
  ["next week", undefined],
])("in New York, %s is %s", (cell, day) => {
  const { values, problems } = column("Close date", [cell], { timeZone: "America/New_York" });
  expect([values[0].expected_close_date, problems.length]).toEqual([day, day ? 0 : 1]);
});

test("amounts in any language's spelling are read to the cent, or else the mark is asked for", () => {
  const amounts = fc.array(
    fc.oneof(
      fc.nat(2e9),
      fc.nat(999).map((thousands) => thousands * 100_000),
    ),
    { minLength: 1 },
  );
  const styles = fc.constantFrom({}, { useGrouping: false }, { style: "currency", currency: "EUR" });
  check(amounts, fc.constantFrom(...languages, "de-CH", "en-IN"), styles, (cents, language, style) => {
    const format = new Intl.NumberFormat(language, style);
    const cells = cents.map((amount) => format.format(amount / 100));
    const isAsked = column("Amount", cells).code === "ambiguous_numbers";
    const answer = isAsked ? { decimal_mark: format.format(0.5).includes(",") ? "comma" : "point" } : {};
    expect(amountsOf(cells, answer), String(cells)).toEqual(cents);
  });
});

test("12.000 is twelve thousand beside 350,5, and a question by itself", () => {
  expect(amountsOf(["12.000", "350,5", "1.250,-"])).toEqual([1_200_000, 35_050, 125_000]);
  expect(column("Amount", ["12.000"]).message).toMatch(/"12.000" \(row 2\) could be 12 or 12000/);
});

test("an amount that is empty or unreadable is not zero, and none changes its currency", () => {
  const { values, problems, rows } = column("Amount", ["", "0", "5k", "about 20", "-3", "¥4800", "£1.5"]);
  expect(values.map(({ value }) => value)).toEqual([undefined, 0, undefined, undefined, undefined, 4800, 150]);
  expect(values.slice(-2).map(({ currency }) => currency)).toEqual(["JPY", "GBP"]);
  expect(problems.map((problem) => problem[0])).toEqual(["4", "5", "6"]);
  expect(rows[2].kept).toEqual(["Amount: 5k"]);
  expect(read("deals", "Deal,Amount,Currency\nA,$5,GBP\nB,5,Doubloons\nC,5,ＥＵＲ")).toMatchObject({
    values: [{ name: "A" }, { name: "C", value: 500, currency: "EUR" }],
    problems: [expect.stringContaining("no amount in GBP"), expect.stringContaining("is no currency")],
  });
});

const pieces = fc.constantFrom(..."=+-@'\",;[]\t\r\n 01e", "null", "\r\n", "é", "さ", "🍮", "\\n", "Total", "\u00a0");
const texts = fc.array(pieces, { minLength: 1, maxLength: 8 }).map((parts) => parts.join(""));

test("no exported cell starts a formula, and each reads back as it was", () => {
  check(texts, (text) => {
    expect(escapeCell(text)).not.toMatch(/^(?!-\d+$)[=+\-@\t\r]/);
    expect(unescapeCell(escapeCell(text))).toBe(text);
  });
  expect(["02108", "4930231253010", "1e5", "-1.5"].map(escapeCell)).toEqual([
    "'02108",
    "'4930231253010",
    "'1e5",
    "-1.5",
  ]);
});

test("any notes and tags come back from an export unchanged", () => {
  const tag = texts.map((text) => text.replace(/\s/g, "")).filter(Boolean);
  const record = fc.record({ notes: texts, tags: fc.uniqueArray(tag, { minLength: 1, maxLength: 3 }) });
  check(fc.array(record, { minLength: 1 }), (records) => {
    const rows = records.map(({ notes, tags }, id) =>
      [`${id}`, "Ada", "", "", notes, joinEntries(tags)].map(escapeCell),
    );
    const file = `\ufeff${Papa.unparse([["id", "name", "user_id", "updated_at", "notes", "tags"], ...rows])}\r\n`;
    expect(read("contacts", file).values).toMatchObject(records);
  });
});

test.each([
  ["Volumen (TEUR)", "12,5", 1_250_000, "EUR"],
  ["Montant (k€)", "12,5", 1_250_000, "EUR"],
  ["Value ($k)", "12", 1_200_000, "USD"],
  ["Value (£000)", "12", 1_200_000, "GBP"],
  ["Value (CHF, thousands)", "12", 1_200_000, "CHF"],
  ["Wert (in Mio. EUR)", "1,5", 150_000_000, "EUR"],
  ["Amount (cents)", "1250", 1250, "USD"],
  ["amount_cents", "1250", 1250, "USD"],
  ["Montant H.T. €", "12,5", 1250, "EUR"],
  ["Value p/m €", "12", 1200, "EUR"],
  ["Amount (TRY)", "12", 1200, "TRY"],
  ["Value (k€)", "€12000", undefined, undefined],
])("under the header %s, %s is %s %s", (header, cell, value, currency) => {
  const [row] = column(header, [cell], { mapping: { 1: "value" } }).values;
  expect([row.value, row.currency]).toEqual([value, currency]);
});

test("a 1 among shares is 100%, and among percentages 1%", () => {
  const probabilities = (cells) => column("Probability", cells).values.map(({ probability }) => probability);
  expect(probabilities(["0.5", "1", "0"])).toEqual([50, 100, 0]);
  expect(probabilities(["50", "1"])).toEqual([50, 1]);
});
