import { addDays, type Day } from "./days";

/**
 * The day of an invoice's next reminder: the first of the set days after its last mail. One that was missed is due
 * today, and sending it stands for all that were missed.
 */
export function nextReminderOn(dueDate: Day, days: readonly number[], lastMailOn: Day | null, today: Day): Day | null {
  const [next] = days
    .map((after) => addDays(dueDate, after))
    .filter((day) => day > (lastMailOn ?? ""))
    .sort();
  return next ? (next < today ? today : next) : null;
}
