import fc from "fast-check";
import { expect, test } from "vitest";
import { startOfWeek } from "../../db/model/calendar";
import { clockTimeAt, parseClockTime, spanOn } from "../../db/model/clock-times";
import { addDays } from "../../db/model/days";
import { clockOf, hoursOf } from "../../db/model/invoice-lines";
import { totalsOf } from "../../db/model/invoice-totals";
import { isoWeekOf, minutesBetween, timedMinutes, weekLabel, worthOfTime } from "../../db/model/time-tracking";

const seeded = { seed: 6, numRuns: 500 };
const days = fc.integer({ min: 0, max: 20_000 }).map((offset) => addDays("2000-01-01", offset));

test.for([
  ["2027-01-15", "22:30", "01:15", "Europe/Berlin", 165],
  ["2027-01-15", "09:00", "17:30", "Pacific/Auckland", 510],
  ["2027-03-27", "22:30", "03:15", "Europe/Berlin", 225],
  ["2027-10-30", "22:30", "03:15", "Europe/Berlin", 345],
  ["2027-03-14", "01:30", "03:30", "America/Los_Angeles", 60],
])("on %s, %s to %s in %s is %i minutes", ([day, from, to, zone, minutes]) => {
  const { started_at, ended_at } = spanOn(day, from, to, zone);
  expect(minutesBetween(started_at, ended_at)).toBe(minutes);
  expect([clockTimeAt(started_at, zone), clockTimeAt(ended_at, zone)]).toEqual([from, to]);
});

test("times of day are read as people type them", () => {
  const read = {
    "9": "09:00",
    "930": "09:30",
    "22:30": "22:30",
    "0115": "01:15",
    "9.05": "09:05",
    "12am": "00:00",
    "12 PM": "12:00",
    "10:30 p.m.": "22:30",
  };
  for (const [typed, time] of Object.entries(read)) expect(parseClockTime(typed), typed).toBe(time);
  for (const typed of ["", "24:00", "9:60", "13pm", "0am", "9:5", "noon", "-1"])
    expect(parseClockTime(typed), typed).toBeNull();
});

test("a week is named by ISO 8601, whichever day it starts on", () => {
  const weeks = {
    "2027-01-01": "2026-W53",
    "2027-01-03": "2026-W53",
    "2027-01-04": "2027-W01",
    "2024-12-30": "2025-W01",
  };
  for (const [day, week] of Object.entries(weeks)) expect(isoWeekOf(day)).toBe(week);
  for (const start of [6, 0, 1]) expect(weekLabel(startOfWeek("2027-01-01", start))).toBe("2026-W53");
  fc.assert(
    fc.property(days, (day) => {
      expect(weekLabel(startOfWeek(day, 1))).toBe(isoWeekOf(day));
      expect(isoWeekOf(addDays(day, 7)) > isoWeekOf(day)).toBe(true);
      expect(isoWeekOf(`${day.slice(0, 4)}-01-04`)).toBe(`${day.slice(0, 4)}-W01`);
    }),
    seeded,
  );
});

test("a timer counts the nearest minute, at least one, and nothing once it is forgotten", () => {
  const ends = ["00:00:05", "00:10:29", "00:10:30", "11:59:00", "12:00:00"];
  expect(ends.map((end) => timedMinutes("2027-01-15T00:00:00Z", `2027-01-15T${end}Z`))).toEqual([1, 10, 11, 719, 0]);
});

test("a line of time costs what its minutes are worth, and prints them", () => {
  const [anyMinutes, anyRate] = [fc.integer({ min: 1, max: 50_000 }), fc.integer({ min: 0, max: 999_999_999 })];
  fc.assert(
    fc.property(anyMinutes, anyRate, (minutes, rate) => {
      const line = { quantity: hoursOf(minutes), unit: "hour", unit_price: rate, discount_percent: null, taxes: [] };
      const { total } = totalsOf({
        lines: [line],
        tax_inclusive: false,
        discount_percent: null,
        discount_amount: null,
      });
      expect(total).toBe(Math.round((minutes * rate) / 60));
      expect(total).toBe(worthOfTime(BigInt(minutes * rate)));
      expect(clockOf(line)).toBe(`${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, "0")}`);
    }),
    {
      ...seeded,
      examples: [
        [10, 9000],
        [10, 3],
        [20, 999_999_999],
      ],
    },
  );
});
