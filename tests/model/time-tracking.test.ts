import fc from "fast-check";
import { expect, test } from "vitest";
import { startOfWeek } from "../../db/model/calendar";
import { clockTimeAt, parseClockTime, spanOn } from "../../db/model/clock-times";
import { addDays } from "../../db/model/days";
import {
  hoursToBill,
  isoWeekOf,
  minutesBetween,
  timedMinutes,
  weekLabel,
  worthOfTime,
} from "../../db/model/time-tracking";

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

test("10 minutes at 90.00 an hour are 15.00, and the printed hours say so", () => {
  expect(worthOfTime(10n * 9000n)).toBe(1500);
  expect([10, 60, 90, 600, 20].map((minutes) => hoursToBill(minutes, 9000, 6))).toEqual([
    "0.1667",
    "1",
    "1.5",
    "10",
    "0.3333",
  ]);
  expect(hoursToBill(10, 999_999_999, 6)).toBeNull();
});

test("the printed hours times the rate always round to what the minutes are worth", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 500_000 }), fc.integer({ min: 0, max: 999_999 }), (minutes, rate) => {
      const hours = hoursToBill(minutes, rate, 8);
      const [whole, fraction = ""] = hours.split(".");
      const scale = 10n ** BigInt(fraction.length);
      const product = BigInt(whole + fraction) * BigInt(rate);
      expect(Number((2n * product + scale) / (2n * scale))).toBe(Math.round((minutes * rate) / 60));
      expect(Math.round(Number(hours) * 60)).toBe(minutes);
    }),
    seeded,
  );
});
