/** `YYYY-MM-DD`. A day is the same everywhere: it never passes through a time zone. */
export type Day = string;

const dayMs = 86_400_000;

export function isDay(text: string): boolean {
  if (!/^(19|2\d)\d\d-\d\d-\d\d$/.test(text)) return false;
  return new Date(text).getUTCDate() === Number(text.slice(8));
}

export function addDays(day: Day, days: number): Day {
  return new Date(Date.parse(day) + days * dayMs).toISOString().slice(0, 10);
}

/** A day that the month lacks becomes its last. */
export function addMonths(day: Day, months: number): Day {
  const date = new Date(day);
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth() + months];
  const time = Math.min(Date.UTC(year, month, date.getUTCDate()), Date.UTC(year, month + 1, 0));
  return new Date(time).toISOString().slice(0, 10);
}

/** "today-1" is yesterday, whenever it is read, so a saved view of late work stays one. */
export function resolveDay(value: string, today: Day): string {
  const relative = /^today([+-]\d{1,3})?$/.exec(value);
  return relative ? addDays(today, Number(relative[1] ?? 0)) : value;
}

/** 0 is Sunday. */
export function weekdayOf(day: Day): number {
  return new Date(day).getUTCDay();
}

export function daysBetween(from: Day, to: Day): number {
  return (Date.parse(to) - Date.parse(from)) / dayMs;
}

const formats = new Map<string, Intl.DateTimeFormat>();

// A bulk write asks for today thousands of times, and formatting is slow.
let latest = { time: Number.NaN, timeZone: "", day: "" };

export function dayAt(moment: Date, timeZone: string): Day {
  if (latest.time === moment.getTime() && latest.timeZone === timeZone) return latest.day;
  const format =
    formats.get(timeZone) ??
    new Intl.DateTimeFormat("en-US", { timeZone, year: "numeric", month: "2-digit", day: "2-digit" });
  formats.set(timeZone, format);
  const parts = Object.fromEntries(format.formatToParts(moment).map(({ type, value }) => [type, value]));
  latest = { time: moment.getTime(), timeZone, day: `${parts.year}-${parts.month}-${parts.day}` };
  return latest.day;
}

export function isTimeZone(name: string): boolean {
  try {
    new Intl.DateTimeFormat("en-US", { timeZone: name });
    // Intl also takes bare offsets, which know nothing of summer time.
    return /^[A-Za-z]/.test(name);
  } catch {
    return false;
  }
}
