import { type Day, daysBetween } from "./days";
import { progressSlack } from "./risk";

/**
 * As a project is behind: its share delivered trails the share of the days by more than the slack.
 * At an even pace a whole one must be missing too, so a month's only report is never behind.
 */
export function isBehindPace(
  { owed, delivered }: { owed: number; delivered: number },
  { start_date, end_date }: { start_date: Day; end_date: Day },
  today: Day,
): boolean {
  const days = daysBetween(start_date, end_date) + 1;
  const passed = daysBetween(start_date, today);
  const trails = 100 * passed * owed > (100 * delivered + progressSlack * owed) * days;
  return trails && passed * owed >= (delivered + 1) * days;
}
