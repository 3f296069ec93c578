import { type Day, daysBetween } from "../../../db/model/days";
import { formatMoney } from "../../../db/model/money";
import { createStore } from "./store";

/** How dates and numbers are written. Undefined is the browser's way. */
export const locale = createStore<string | undefined>(undefined);

/** In which moments are shown. Undefined is the browser's. */
export const timeZone = createStore<string | undefined>(undefined);

const dateFormats = new Map<string, Intl.DateTimeFormat>();

function formatDate(date: Date, style: Intl.DateTimeFormatOptions): string {
  const options = { timeZone: timeZone.get(), ...style };
  const key = JSON.stringify([locale.get(), options]);
  const format = dateFormats.get(key) ?? new Intl.DateTimeFormat(locale.get(), options);
  dateFormats.set(key, format);
  return format.format(date);
}

/** A day is read and written in UTC, so it is the same day everywhere. */
export function formatDay(day: Day, options: Intl.DateTimeFormatOptions = { dateStyle: "medium" }): string {
  return formatDate(new Date(day), { ...options, timeZone: "UTC" });
}

/** "Mar 1 – Mar 31, 2027". The first day names its year when that is another. */
export function formatDays(from: Day, to: Day): string {
  const isOneYear = from.slice(0, 4) === to.slice(0, 4);
  return `${formatDay(from, isOneYear ? { month: "short", day: "numeric" } : undefined)} – ${formatDay(to)}`;
}

const nearDays: Record<number, string> = { [-1]: "Yesterday", 0: "Today", 1: "Tomorrow" };

export function relativeDay(day: Day, today: Day): string {
  const isThisYear = day.slice(0, 4) === today.slice(0, 4);
  return (
    nearDays[daysBetween(today, day)] ?? formatDay(day, isThisYear ? { month: "short", day: "numeric" } : undefined)
  );
}

export function formatMoment(moment: string, style: Intl.DateTimeFormatOptions = {}): string {
  return formatDate(new Date(moment), {
    year: "numeric",
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
    ...style,
  });
}

/** "9:00 AM". The short form leaves out the minutes of a full hour, where that still reads as a time: "9 AM". */
export function formatTime(moment: string, { withZone = false, isShort = false, zone = timeZone.get() } = {}): string {
  const timeZoneName = withZone ? "short" : undefined;
  const time = formatDate(new Date(moment), { hour: "numeric", minute: "2-digit", timeZoneName, timeZone: zone });
  return isShort ? time.replace(/:00(?=\s[AP]M$)/i, "") : time;
}

/** An hour of the day, from 0 to 23. */
export function formatHour(hour: number): string {
  return formatDate(new Date(hour * 3_600_000), { hour: "numeric", timeZone: "UTC" });
}

export function timeAgo(moment: string): string {
  const minutes = Math.floor((Date.now() - Date.parse(moment)) / 60_000);
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${minutes} min ago`;
  return minutes < 24 * 60
    ? `${Math.floor(minutes / 60)} h ago`
    : formatDate(new Date(moment), { dateStyle: "medium" });
}

export function formatAmount(amount: number, currency: string): string {
  return formatMoney(amount, currency, locale.get());
}

const countFormats = new Map<string | undefined, Intl.NumberFormat>();

export function formatCount(count: number, isCapped = false): string {
  const format = countFormats.get(locale.get()) ?? new Intl.NumberFormat(locale.get());
  countFormats.set(locale.get(), format);
  return `${format.format(count)}${isCapped ? "+" : ""}`;
}

export function formatSize(bytes: number): string {
  if (bytes < 1024) return `${formatCount(bytes)} B`;
  return bytes < 1024 ** 2
    ? `${formatCount(Math.round(bytes / 1024))} kB`
    : `${formatCount(Math.round((bytes * 10) / 1024 ** 2) / 10)} MB`;
}

/** "1 task", "2 tasks". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

/** Every time zone, as the options of a select. */
export function timeZoneNames(including: string): Record<string, string> {
  const zones = new Set(["UTC", including, ...Intl.supportedValuesOf("timeZone")]);
  return Object.fromEntries([...zones].sort().map((zone) => [zone, zone.replaceAll("_", " ")]));
}
