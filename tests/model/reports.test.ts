import fc from "fast-check";
import { expect, test } from "vitest";
import { addDays, daysBetween } from "../../db/model/days";
import { monthOf } from "../../db/model/periods.ts";
import { readFigureFile } from "../../db/model/report-figure-file";
import { reportDueOn, reportSpan, shiftMonth } from "../../db/model/report-months";
import { changeOf } from "../../db/model/report-printout";

test("a retainer's reports cover each day once, and each is due within its own days", () => {
  const months = fc.property(fc.nat(1500), fc.nat(40), (offset, index) => {
    const retainers = [{ start_date: addDays("2027-01-01", offset), end_date: null }];
    const month = shiftMonth(monthOf(retainers[0].start_date), index);
    const [span, next] = [reportSpan(month, retainers), reportSpan(shiftMonth(month, 1), retainers)];
    expect([monthOf(span.from), addDays(span.to, 1)]).toEqual([month, next.from]);
    expect(daysBetween(span.from, reportDueOn(span.from))).toBe(27);
    expect(reportDueOn(span.from) <= span.to).toBe(true);
  });
  fc.assert(months, { seed: 28 });
});

test("outside a retainer, a report covers the calendar's month", () => {
  const retainers = [{ start_date: "2028-03-15", end_date: "2028-05-14" }];
  expect(["2028-02", "2028-04", "2028-05"].map((month) => Object.values(reportSpan(month, retainers)))).toEqual([
    ["2028-02-01", "2028-02-29"],
    ["2028-04-15", "2028-05-14"],
    ["2028-05-01", "2028-05-31"],
  ]);
});

test.for([
  [1100, 1000, "+10%"],
  [975, 1000, "–2.5%"],
  [3, 2, "+1"],
  [40, 0, "+40"],
  [100_001, 100_000, "+1"],
  [0, 0, "No change"],
])("%i after %i is %s", ([now, before, text]) => {
  expect(changeOf(now, before, "en-US").text).toBe(text);
});

const read = (text, more = {}) =>
  readFigureFile(new TextEncoder().encode(text), { from: "2027-04-01", to: "2027-04-30", ...more }, "UTC");

test("a count reads the same however its thousands are parted", () => {
  const locales = fc.constantFrom("en-US", "de-DE", "fr-FR", "de-CH", "en-IN");
  const spelled = fc.property(fc.nat(2_000_000_000), locales, (reach, locale) => {
    expect(read(`Network;Reach\nX;${reach.toLocaleString(locale)}`).networks[0].figures).toEqual({ reach });
  });
  fc.assert(spelled, { seed: 28 });
});

test("days are added up, but for followers and those outside the month", () => {
  const file = `Date,Followers,Video Views,Likes,Shares,Views (organic)
    2027-04-30,120,1.2K,3,1,9
    2027-04-01,100,"1,000",2,,9
    2027-05-01,130,7,7,7,9
    Total,350,2207,12,8,27`;
  expect(read(file)).toMatchObject({ parameter: "channel" });
  const { networks, notes } = read(file, { channel: "tiktok" });
  expect(networks).toEqual([{ channel: "tiktok", figures: { followers: 120, views: 2200, interactions: 6 } }]);
  expect(notes.join(" ")).toMatch(/Not used: “Views \(organic\)”.*1 row is outside.*2 days are added up/);
});

test("a day without a figure is pointed out", () => {
  const { notes } = read("Date,Network,Reach,Views\n2027-04-01,X,1,1\n2027-04-02,X,n/a,1\n2027-04-03,X,1,1");
  expect(notes.join(" ")).toContain("Reach: only 2 of them have a figure.");
});

test("a month's rows are picked out, and an unknown network is named", () => {
  const { networks, notes } = read(
    "Month,Platform,Reach\n2027-03,Twitter,1\nApril 2027,Twitter,2\n04/2027,Pinterest,3",
  );
  expect(networks).toEqual([{ channel: "x", figures: { reach: 2 } }]);
  expect(notes.join(" ")).toContain("“Pinterest” is no network");
});

test("a date that could be either is asked about", () => {
  const file = "Network,Date,Reach\nX,04/05/2027,1\nX,05/04/2027,2";
  expect(read(file)).toMatchObject({ parameter: "date_order" });
  expect(["mdy", "dmy"].map((date_order) => read(file, { date_order }).networks[0].figures.reach)).toEqual([1, 2]);
});

test.for([
  ["Network,Reach\nX,12.5", /Row 2: Reach: "12.5" is no whole number/],
  ["Network,Reach\nX,-3", /no whole number/],
  ["Network,Reach\nX,4%", /no whole number/],
  ["Network,Reach (thousands)\nX,12", /counts in thousands/],
  ["Network,Reach\nX,1\nX,2", /Rows 2 and 3 are both for X/],
  ["Network,Reach,Views\nX,1,1\n,2,2", /Row 3 has no network/],
  ["Network,Reach\nX,1,200", /more cells than the header/],
  ["Network,New followers\nX,1", /No column of figures/],
  ["Network,Date,Reach\nX,2027-03-31,1", /No row is dated/],
])("%j is refused", ([file, reason]) => {
  expect(() => read(file)).toThrow(reason);
});
