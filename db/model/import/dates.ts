// Dates as files spell them.
import { parseClockTime } from "../clock-times";
import { type Day, dayAt, isDay } from "../days";
import { fold } from "../search-text";
import type { Readings } from "./numbers";
import type { Cell } from "./sheet";
import type { DateOrder } from "./vocabulary";
import { fromSerial } from "./xlsx-cells";

const languages = "en de de-AT fr es it pt nl pl sv da nb cs fi ro".split(" ");
let monthNames: Map<string, number> | undefined;

function namesOfMonths(): Map<string, number> {
  const names = new Map([["mrz", 3]]);
  for (const language of languages) {
    // Some languages bend the name beside a day.
    for (const options of [{ month: "long" }, { month: "short" }, { month: "long", day: "numeric" }] as const) {
      const format = new Intl.DateTimeFormat(language, { ...options, timeZone: "UTC" });
      for (let month = 1; month <= 12; month++) {
        const part = format.formatToParts(Date.UTC(2001, month - 1)).find(({ type }) => type === "month");
        const name = fold(part?.value ?? "").replace(/\P{L}/gu, "");
        for (const word of [name, name.slice(0, 4), name.slice(0, 3)])
          if (word.length > 2 && !names.has(word) && word !== "jui") names.set(word, month);
      }
    }
  }
  return names;
}

export interface DateContext {
  timeZone: string;
  /** A year of two digits is the last such year up to this one. */
  latestYear: number;
  /** The minutes east of UTC at which the file's writer saw its moments, if it says. */
  offset?: number;
}

function dayOf(year: string, month: string | number, day: string, { latestYear }: DateContext): Day | undefined {
  const fullYear = year.length === 2 ? latestYear - ((latestYear - Number(year)) % 100) : year;
  const text = `${fullYear}-${String(month).padStart(2, "0")}-${day.padStart(2, "0")}`;
  return isDay(text) ? text : undefined;
}

/** The minutes east of UTC of a time that ends in "Z", "+05:30" or "GMT+11". */
export function offsetOf(text: string): number | undefined {
  const match = /:\d\d(?:[.,]\d+)? ?(?:[ap]m )?(?:(?:gmt|utc)?([+-])(\d\d?):?(\d\d)?|z|gmt|utc)$/i.exec(text);
  if (!match) return undefined;
  const [, sign, hours = 0, minutes = 0] = match;
  return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
}

function dayOfMoment(time: number, { timeZone, offset }: DateContext): Day {
  return offset === undefined ? dayAt(new Date(time), timeZone) : dayAt(new Date(time + offset * 60_000), "UTC");
}

/** A number is an Excel serial, YYYYMMDD, or seconds or milliseconds since 1970. */
function dayOfNumber(text: string, context: DateContext): Day | undefined {
  const value = Number(text.replace(",", "."));
  if (value >= 10_000 && value < 100_000) return fromSerial(value).slice(0, 10);
  if (/^\d{8}$/.test(text)) return dayOf(text.slice(0, 4), text.slice(4, 6), text.slice(6), context);
  if (value >= 1e8 && value < 1e10) return dayOfMoment(value * 1000, context);
  return value >= 1e11 && value < 1e13 ? dayOfMoment(value, context) : undefined;
}

function dayOfWords(text: string, context: DateContext): Day | undefined {
  monthNames ??= namesOfMonths();
  // The last, since a weekday such as "mar." comes first.
  const month = (text.match(/\p{L}+/gu) ?? []).map((word) => monthNames?.get(word)).findLast(Boolean);
  const [first, second, third] = text.match(/\d+/g) ?? [];
  if (!month || !first || !second || third) return undefined;
  return first.length === 4 ? dayOf(first, month, second, context) : dayOf(second, month, first, context);
}

function daysOf(date: string, context: DateContext): Readings<DateOrder> {
  const everyWay = (day: Day | undefined): Readings<DateOrder> => (day ? { dmy: day, mdy: day, ymd: day } : {});
  if (/^\d+([.,]\d+)?(e\+?\d+)?$/.test(date)) return everyWay(dayOfNumber(date, context));
  const [, a, b, c] = /^(?:\p{L}+\.?,? )?(\d{1,4})[./ -] ?(\d\d?)[./ -] ?(\d{1,4})\.?(?: ?r\.)?$/u.exec(date) ?? [];
  if (!a || !b || !c) return everyWay(dayOfWords(date, context));
  if (a.length === 4) return everyWay(dayOf(a, b, c, context));
  return { dmy: dayOf(c, b, a, context), mdy: dayOf(c, a, b, context), ymd: dayOf(a, b, c, context) };
}

const timePattern = /(?:(?<=\d)t|,? (?:at |um |a |kl\.? )?)(\d\d?):(\d\d)(?::\d\d(?:[.,]\d+)?)? ?([ap]m)?.*$/;

/** A time with an offset is a moment, which falls on the workspace's day. Any other date stays on its day. */
export function spelledDay(cell: Cell, context: DateContext): Readings<DateOrder> {
  if (typeof cell === "string" && isDay(cell)) return { dmy: cell, mdy: cell, ymd: cell };
  const text = fold(String(cell).slice(0, 100)).replace(/[–—]/g, "-").replace(/\s+/g, " ").trim();
  const time = timePattern.exec(text);
  const days = daysOf(text.slice(0, time?.index), context);
  const offset = offsetOf(text);
  if (!time || offset === undefined) return days;
  const hours = time[3] ? (Number(time[1]) % 12) + (time[3] === "pm" ? 12 : 0) : Number(time[1]);
  const sinceMidnight = (hours * 60 + Number(time[2]) - offset) * 60_000;
  return Object.fromEntries(
    Object.entries(days).map(([order, day]) => [order, day && dayOfMoment(Date.parse(day) + sinceMidnight, context)]),
  );
}

/**
 * "2027-03-22", "2027-03-22T09:00" on no clock in particular, or a moment in UTC where the cell says which clock.
 * Undefined also for a zone's abbreviation, which can mean several.
 */
export function spelledMoment(cell: Cell, order: DateOrder, latestYear: number): string | undefined {
  const text = fold(String(cell).slice(0, 100)).replace(/\s+/g, " ").trim();
  const number = /^\d+([.,]\d+)?$/.test(text) ? Number(text.replace(",", ".")) : 0;
  if (number >= 10_000 && number < 100_000) return fromSerial(number).slice(0, 16);
  if (number >= 1e8 && number < 1e13) return new Date(number < 1e10 ? number * 1000 : number).toISOString();
  const offset = offsetOf(text);
  const day = spelledDay(cell, { timeZone: "UTC", latestYear, offset })[order];
  const time = timePattern.exec(text);
  if (!day || !time) return day;
  const clock = parseClockTime(`${time[1]}:${time[2]}${time[3] ?? ""}`);
  if (!clock) return undefined;
  if (offset === undefined) return /\d ?([ap]m|uhr|h)?$/.test(text) ? `${day}T${clock}` : undefined;
  const seconds = Number(/:\d\d:(\d\d(?:\.\d+)?)/.exec(text)?.[1] ?? 0);
  return new Date(Date.parse(`${day}T${clock}Z`) - offset * 60_000 + Math.round(seconds * 1000)).toISOString();
}

/** Dates with dots have the day first wherever they are written. */
export function isDotted(cell: Cell): boolean {
  return /^\s*\d\d?\. ?\d\d?\. ?\d/.test(String(cell));
}
