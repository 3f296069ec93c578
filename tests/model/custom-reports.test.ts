import fc from "fast-check";
import { expect, test } from "vitest";
import { momentAt } from "../../db/model/clock-times";
import { intervalsOf } from "../../db/model/custom-report-words";
import { addDays, dayAt, daysBetween, weekdayOf } from "../../db/model/days";
import { isBehindPace } from "../../db/model/retainer-pace";
import { offsetsIn } from "../../db/model/zone-offsets";
import { checker } from "./support/properties";

const check = checker(200);

const periods = fc
  .tuple(fc.integer({ min: 0, max: 7000 }), fc.integer({ min: 0, max: 800 }))
  .map(([start, length]) => ({ from: addDays("2010-01-01", start), to: addDays("2010-01-01", start + length) }));

// Clocks that change at midnight, by half an hour, for Ramadan, or by a whole day.
const zones = fc.constantFrom(
  ...["UTC", "Europe/Berlin", "America/Santiago", "America/Havana", "Australia/Lord_Howe"],
  ...["Africa/Casablanca", "Asia/Kathmandu", "Pacific/Apia", "Pacific/Kiritimati", "Pacific/Pago_Pago"],
);

test("a zone's offsets put every moment on the day that its clocks show", () => {
  check(zones, periods, fc.nat(), (zone, period, pick) => {
    const offsets = offsetsIn(zone, period);
    const day = addDays(period.from, pick % (daysBetween(period.from, period.to) + 1));
    const edges = [momentAt(day, "00:00", zone), ...offsets.slice(1).map(({ starts_at }) => starts_at)];
    for (const time of edges.flatMap((edge) => [-1, 0, 3_600_000].map((ms) => Date.parse(edge) + ms))) {
      const { seconds } = offsets.findLast(({ starts_at }) => Date.parse(starts_at) <= time);
      expect(new Date(time + seconds * 1000).toISOString().slice(0, 10)).toBe(dayAt(new Date(time), zone));
    }
  });
});

test("intervals cover their period once, and each begins where the calendar says", () => {
  const begins = {
    day: () => true,
    week: (day, weekStart) => weekdayOf(day) === weekStart,
    month: (day) => day.endsWith("-01"),
    quarter: (day) => /-(01|04|07|10)-01$/.test(day),
    year: (day) => day.endsWith("-01-01"),
  };
  check(fc.constantFrom(...Object.keys(begins)), periods, fc.constantFrom(0, 1, 6), (interval, period, weekStart) => {
    const parts = intervalsOf(interval, period, weekStart);
    const days = Array.from({ length: daysBetween(period.from, period.to) + 1 }, (_, n) => addDays(period.from, n));
    const starts = days.filter((day, index) => index === 0 || begins[interval](day, weekStart));
    expect(parts.map(({ from }) => from)).toEqual(starts);
    expect(parts.map(({ to }) => to)).toEqual([...starts.slice(1).map((day) => addDays(day, -1)), period.to]);
    expect(parts.every(({ key, from }) => key <= from && begins[interval](key, weekStart))).toBe(true);
  });
});

test.for([
  [12, 0, "08", false],
  [12, 0, "09", true],
  [12, 3, "16", false],
  [12, 2, "16", true],
  [12, 9, "30", false],
  [1, 0, "30", false],
  [0, 0, "30", false],
])("of %i owed in April, %i delivered by day %s is behind: %s", ([owed, delivered, day, isBehind]) => {
  const april = { start_date: "2027-04-01", end_date: "2027-04-30" };
  expect(isBehindPace({ owed, delivered }, april, `2027-04-${day}`)).toBe(isBehind);
});
