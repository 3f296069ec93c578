// The rules of tracked time. No Zod here: the browser uses them too.
import { addDays, type Day, daysBetween, weekdayOf } from "./days";

export const timeLimits = {
  entryMinutes: 24 * 60,
  /** A timer that has run this long asks how much of it was work. */
  doubtfulTimerMinutes: 8 * 60,
  /** A timer that has run this long is stopped, and counts nothing. */
  forgottenTimerMinutes: 12 * 60,
  /** For an hour, in minor units. With `totalledEntries`, it keeps every total a safe integer. */
  rate: 999_999_999,
  rates: 5000,
  totalledEntries: 100_000,
  repricedEntries: 5000,
  billedEntries: 20_000,
} as const;

export const timeBillings = {
  unbilled: "Unbilled",
  billed: "Billed",
  covered: "In a retainer",
  non_billable: "Not billable",
} as const;

/** What time was spent on. The first that is set decides the others. */
export const placeFields = ["task_id", "project_id", "client_id"] as const;
export type Place = Partial<Record<(typeof placeFields)[number], string | null>>;

/** The one link that says where the time goes. */
export function narrowestOf(place: Place): Place {
  const field = placeFields.find((name) => place[name]);
  return field ? { [field]: place[field] } : {};
}

export function isRunning({ started_at, ended_at }: { started_at: string | null; ended_at: string | null }): boolean {
  return started_at !== null && ended_at === null;
}

export function minutesBetween(from: string, to: string): number {
  return Math.round((Date.parse(to) - Date.parse(from)) / 60_000);
}

/** What a timer counts: the nearest minute, at least one. Hours that nobody worked must never reach an invoice. */
export function timedMinutes(startedAt: string, now: string): number {
  const minutes = minutesBetween(startedAt, now);
  return minutes >= timeLimits.forgottenTimerMinutes ? 0 : Math.max(minutes, 1);
}

/** "2026-W53". A week belongs to the year of its Thursday. */
export function isoWeekOf(day: Day): string {
  const thursday = addDays(day, 3 - ((weekdayOf(day) + 6) % 7));
  const year = thursday.slice(0, 4);
  const week = Math.floor(daysBetween(`${year}-01-01`, thursday) / 7) + 1;
  return `${year}-W${String(week).padStart(2, "0")}`;
}

/** Names seven days after the ISO week that holds most of them, whichever day they start on. */
export function weekLabel(firstDay: Day): string {
  return isoWeekOf(addDays(firstDay, 3));
}

/** What time is worth, from the sum of its minutes times their hourly rates. Rounded once, half up. */
export function worthOfTime(rateMinutes: bigint): number {
  return Number((rateMinutes + 30n) / 60n);
}
