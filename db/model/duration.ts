// Lengths of time as people type them. No Zod here: the browser loads this first.

/** "1h 30m". */
export function formatDuration(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  if (!hours) return `${rest}m`;
  return rest ? `${hours}h ${rest}m` : `${hours}h`;
}

const inMinutes = /^(\d{1,6}) ?m(?:in(?:ute)?s?)?$/;
// A third decimal is refused, since "1,000h" means a thousand hours to some and one to others.
const inHours = /^(\d{1,6}|\d{0,6}[.,]\d{1,2}) ?h(?:(?:ou)?rs?)?(?: ?(\d{1,6}) ?(?:m(?:in(?:ute)?s?)?)?)?$/;
const onTheClock = /^(\d{1,6}):([0-5]\d)$/;

/** The minutes of "1h 30m", "90m", "1.5h" or "1:30". Null for anything else, also a bare number, whose unit is a guess. */
export function parseDuration(typed: string): number | null {
  const text = typed.trim().toLowerCase().replace(/\s+/g, " ");
  if (text === "0") return 0;
  const minutesAlone = inMinutes.exec(text)?.[1];
  if (minutesAlone) return Number(minutesAlone);
  const [, hours, minutes = "0"] = inHours.exec(text) ?? onTheClock.exec(text) ?? [];
  return hours ? Math.round(Number(hours.replace(",", ".")) * 60) + Number(minutes) : null;
}
