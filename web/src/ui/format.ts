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

const nearDays: Record<number, string> = { [-1]: "Yesterday", 0: "Today", 1: "Tomorrow" };

export function relativeDay(day: Day, today: Day): string {
  const isThisYear = day.slice(0, 4) === today.slice(0, 4);
  return (
    nearDays[daysBetween(today, day)] ?? formatDay(day, isThisYear ? { month: "short", day: "numeric" } : undefined)
  );
}

export function formatMoment(moment: string): string {
  return formatDate(new Date(moment), {
    year: "numeric",
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
  });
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

export function formatCount(count: number, isCapped = false): string {
  return `${count.toLocaleString(locale.get())}${isCapped ? "+" : ""}`;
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

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
