// Records as stretches of days, which timelines and calendars both show.
import type { DaySpan } from "../../../../db/model/calendar";
import { addDays, type Day, daysBetween } from "../../../../db/model/days";
import { fieldOf } from "../../../../db/model/entities";
import type { Values } from "../../data/pending";
import { formatDay } from "../../ui/format";

/** The fields that hold a record's first and last day. A record with only one of them takes that day. */
export type SpanFields = Record<keyof DaySpan, string>;

/** Where a span is held: at one of its ends, or as a whole. */
export type Grip = keyof DaySpan | "whole";

export interface Spanned<Item> {
  record: Item;
  span: DaySpan;
}

/** The records that have a date, each with its span. */
export function withSpans<Item extends object>(records: readonly Item[], fields: SpanFields): Spanned<Item>[] {
  return records.flatMap((record) => {
    const [from, to] = [fieldOf(record, fields.from), fieldOf(record, fields.to)];
    return from || to ? [{ record, span: { from: String(from ?? to), to: String(to ?? from) } }] : [];
  });
}

/** An end stops at the other end. */
export function shifted({ from, to }: DaySpan, grip: Grip, days: number): DaySpan {
  const length = daysBetween(from, to);
  if (grip === "from") return { from: addDays(from, Math.min(days, length)), to };
  if (grip === "to") return { from, to: addDays(to, Math.max(days, -length)) };
  return { from: addDays(from, days), to: addDays(to, days) };
}

/** What must change for the record to take this span. A missing date stays so while the span is one day. */
export function valuesForSpan(record: object, fields: SpanFields, span: DaySpan): Values {
  const changes = (["from", "to"] as const).filter((end) => {
    const current = fieldOf(record, fields[end]);
    return current ? current !== span[end] : span.from !== span.to;
  });
  return Object.fromEntries(changes.map((end) => [fields[end], span[end]]));
}

export function overlap(a: DaySpan, b: DaySpan): DaySpan | undefined {
  const [{ from }, { to }] = [a.from > b.from ? a : b, a.to < b.to ? a : b];
  return from <= to ? { from, to } : undefined;
}

export function lengthOf({ from, to }: DaySpan): number {
  return daysBetween(from, to) + 1;
}

export function daysOf(span: DaySpan): Day[] {
  return Array.from({ length: lengthOf(span) }, (_, index) => addDays(span.from, index));
}

export function startOfMonth(day: Day): Day {
  return `${day.slice(0, 8)}01`;
}

export function spanText({ from, to }: DaySpan): string {
  return from === to ? formatDay(from) : `${formatDay(from)} to ${formatDay(to)}`;
}
