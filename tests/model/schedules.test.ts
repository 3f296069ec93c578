import fc from "fast-check";
import { expect, test } from "vitest";
import { addDays } from "../../db/model/days";
import {
  allDay,
  daysOfSchedule,
  minutesOf,
  minutesPerDay,
  momentAt,
  movedBy,
  timed,
  wallClockAt,
} from "../../db/model/schedules";
import { sideBySide, stretchOn } from "../../web/src/kit/calendar/hour-layout";

const seeded = { seed: 5, numRuns: 300 };
const berlin = "Europe/Berlin";
const zones = fc.constantFrom(
  "UTC",
  berlin,
  "America/Los_Angeles",
  "Pacific/Auckland",
  "Asia/Kathmandu",
  "America/Santiago",
);
const days = fc.integer({ min: 0, max: 730 }).map((offset) => addDays("2027-01-01", offset));

test("09:00 in Berlin a week after 22 March is 07:00 UTC, and takes as long", () => {
  expect(movedBy(timed("2027-03-22T08:00:00.000Z", 90), 7 * minutesPerDay, berlin)).toEqual({
    date: null,
    starts_at: "2027-03-29T07:00:00.000Z",
    ends_at: "2027-03-29T08:30:00.000Z",
  });
});

test("a time that the clocks skip is an hour later, and one that they repeat is the first", () => {
  expect(momentAt({ day: "2027-03-28", minutes: 150 }, berlin)).toBe("2027-03-28T01:30:00.000Z");
  expect(momentAt({ day: "2027-10-31", minutes: 150 }, berlin)).toBe("2027-10-31T00:30:00.000Z");
});

test("a move by days keeps the length and the time on the wall, and moving back undoes it", () => {
  const [daytime, length, shift] = [
    [240, 1439],
    [0, 3000],
    [-400, 400],
  ].map(([min, max]) => fc.integer({ min, max }));
  fc.assert(
    fc.property(zones, days, daytime, length, shift, (zone, day, minutes, length, shift) => {
      const schedule = timed(momentAt({ day, minutes }, zone), length);
      const moved = movedBy(schedule, shift * minutesPerDay, zone);
      expect(wallClockAt(moved.starts_at, zone)).toEqual({ day: addDays(day, shift), minutes });
      expect(minutesOf(moved)).toBe(length);
      expect(movedBy(moved, -shift * minutesPerDay, zone)).toEqual(schedule);
    }),
    seeded,
  );
});

test("an all-day schedule is its day from anywhere, and its moments cover just that day at home", () => {
  fc.assert(
    fc.property(zones, zones, days, (home, viewer, day) => {
      const schedule = allDay(day, home);
      expect(daysOfSchedule(schedule, viewer)).toEqual({ from: day, to: day });
      expect(daysOfSchedule({ ...schedule, date: null }, home)).toEqual({ from: day, to: day });
    }),
    seeded,
  );
});

test("22:30 to 01:15 lies on two days of the hour grid", () => {
  const night = timed("2027-01-20T21:30:00.000Z", 165);
  expect(["19", "20", "21"].map((day) => stretchOn(`2027-01-${day}`, night, berlin))).toEqual([
    undefined,
    { start: 1350, end: 1440 },
    { start: 0, end: 75 },
  ]);
});

test("blocks that overlap share a width and never a lane", () => {
  const stretch = fc.tuple(fc.nat(600), fc.nat(120)).map(([start, more]) => ({ start, end: start + more + 1 }));
  fc.assert(
    fc.property(fc.array(stretch), (stretches) => {
      const blocks = sideBySide(stretches);
      const clashes = blocks.filter((a) =>
        blocks.some(
          (b) => a !== b && a.start < b.end && b.start < a.end && (a.lane === b.lane || a.laneCount !== b.laneCount),
        ),
      );
      expect([blocks.length, clashes]).toEqual([stretches.length, []]);
    }),
    seeded,
  );
});
