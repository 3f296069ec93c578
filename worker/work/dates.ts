import { type Day, isDay } from "../../db/model/days";
import { invalid } from "../lib/problems";

type Span<EndField extends string> = Record<"start_date" | EndField, Day | null>;

/** Refuses an end before the start, and blames the field that was just set. */
export function checkSpan<EndField extends "due_date" | "end_date">(
  endField: EndField,
  record: Span<EndField>,
  values: Partial<Span<EndField>>,
): void {
  const start = record.start_date;
  const end = record[endField];
  if (!start || !end || start <= end) return;
  throw endField in values
    ? invalid({ [endField]: `Pick a day on or after the start date, ${start}.` })
    : invalid({ start_date: `Pick a day on or before the ${endField.replace("_", " ")}, ${end}.` });
}

/** Refuses a move that would take some date off the calendar, and blames the field that asked for it. */
export function checkMoved(field: string, moved: readonly object[]): void {
  if (moved.flatMap(Object.values).some((day) => day !== null && !isDay(day)))
    throw invalid({ [field]: "This would move a date outside the years 1900 to 2999." });
}
