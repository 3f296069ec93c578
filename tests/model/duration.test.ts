import fc from "fast-check";
import { expect, test } from "vitest";
import { formatDuration, parseDuration } from "../../db/model/duration";
import { checker } from "./support/properties";

const check = checker(500);

test.each([
  ["1h 30m", 90],
  ["1H30", 90],
  [" 1 hour  30 minutes ", 90],
  ["1.5h", 90],
  ["1,25 hrs", 75],
  [".5h", 30],
  ["0.33h", 20],
  ["1:05", 65],
  ["90 min", 90],
  ["0", 0],
])("%j is %i minutes", (text, minutes) => expect(parseDuration(text)).toBe(minutes));

test.each(["", "2", "1.5", "h", "-1h", "1.5m", "30m 1h", "1:75", "1,000h", "1e3m", "2d", "1h 1h", "9".repeat(400)])(
  "%j is refused",
  (text) => expect(parseDuration(text)).toBeNull(),
);

test("a duration reads back as it was written", () =>
  check(fc.nat(60_000), (minutes) => parseDuration(formatDuration(minutes)) === minutes));

test("every way to type the same hours and minutes gives the same number", () =>
  check(
    fc.nat(999),
    fc.nat(59),
    fc.constantFrom("h", "hr", "hrs", "hour", "Hours"),
    fc.constantFrom("", "m", "min", "mins", "Minutes"),
    fc.constantFrom("", " ", "\u00a0", "  "),
    (hours, minutes, hourWord, minuteWord, gap) => {
      const total = hours * 60 + minutes;
      const ways = [
        [hours, hourWord, minutes, minuteWord].join(gap),
        `${hours}:${String(minutes).padStart(2, "0")}`,
        `${total}${gap}m`,
      ];
      expect(ways.map(parseDuration)).toEqual([total, total, total]);
    },
  ));

test("any text gives whole minutes or nothing", () =>
  check(fc.string({ unit: fc.constantFrom(..."0123456789hm.,:- ") }), (text) => {
    const minutes = parseDuration(text);
    return minutes === null || (Number.isSafeInteger(minutes) && minutes >= 0);
  }));
