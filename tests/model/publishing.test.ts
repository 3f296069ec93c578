import fc from "fast-check";
import { expect, test } from "vitest";
import { clockTimeAt, momentAt, movedToDay } from "../../db/model/clock-times";
import { addDays, dayAt } from "../../db/model/days";
import { spelledMoment } from "../../db/model/import/dates";
import { parseResult, withChannelSwapped } from "../../db/model/publishing";

test("a post that is moved keeps its time on the client's clock", () => {
  expect(movedToDay("2027-03-22T08:00:00.000Z", "2027-03-29", "Europe/Berlin")).toBe("2027-03-29T07:00:00.000Z");
  const day = fc.integer({ min: 0, max: 730 }).map((days) => addDays("2027-01-01", days));
  const zone = fc.constantFrom("Europe/Berlin", "America/Los_Angeles", "Australia/Lord_Howe", "Asia/Kathmandu");
  fc.assert(
    fc.property(day, day, zone, fc.constantFrom("00:00", "09:00", "23:45"), (from, to, zone, time) => {
      const moved = movedToDay(momentAt(from, time, zone), to, zone);
      expect([dayAt(new Date(moved), zone), clockTimeAt(moved, zone)]).toEqual([to, time]);
    }),
    { seed: 8 },
  );
});

test.each([
  ["22.03.2027", "2027-03-22"],
  ["22/03/2027 9:05 pm", "2027-03-22T21:05"],
  ["22.03.2027, 09:00 Uhr", "2027-03-22T09:00"],
  ["March 22, 2027 at 12:00 AM", "2027-03-22T00:00"],
  ["2027-03-22T09:00:00", "2027-03-22T09:00"],
  [46468.375, "2027-03-22T09:00"],
  ["2027-03-22 00:30 +05:30", "2027-03-21T19:00:00.000Z"],
  ["1805702400", "2027-03-22T08:00:00.000Z"],
  ["2027-03-22 09:00 CST", undefined],
  ["2027-03-22 25:00", undefined],
  ["31.02.2027 09:00", undefined],
])("the cell %s is the time %s", (cell, expected) => {
  expect(spelledMoment(cell, "dmy", 2067)).toBe(expected);
});

test("any moment reads back as it was exported", () => {
  const moments = fc.date({ min: new Date("1990-01-01"), max: new Date("2900-01-01"), noInvalidDate: true });
  fc.assert(
    fc.property(moments, (date) => spelledMoment(date.toISOString(), "dmy", 2067) === date.toISOString()),
    { seed: 8 },
  );
});

test("results are read as the networks show them", () => {
  expect(["1200", "1,200", "1.200", " 1 200", "1.2K", "1,2 k"].map(parseResult)).toEqual(Array(6).fill(1200));
  expect(["0", "3M", "1.5", "-1", "many", "1e3"].map(parseResult)).toEqual([0, 3_000_000, null, null, null, null]);
});

test("a channel that takes another's place keeps its caption", () => {
  const post = { channel: "instagram", other_channels: [{ channel: "x", caption: "Short", title: null }] };
  expect(withChannelSwapped(post, "instagram", "tiktok")).toEqual({ channel: "tiktok" });
  expect(withChannelSwapped(post, "x", "linkedin")).toEqual({
    other_channels: [{ channel: "linkedin", caption: "Short", title: null }],
  });
});
