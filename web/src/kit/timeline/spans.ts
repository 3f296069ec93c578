// Records as stretches of days, which timelines and calendars both show.
import { type DaySpan, lengthOf } from "../../../../db/model/calendar";
import { addDays, type Day, daysBetween } from "../../../../db/model/days";
import { fieldOf } from "../../../../db/model/entities";
import type { Values } from "../../data/pending";
import { formatDay } from "../../ui/format";
import type { Field } from "../fields/field";

/** Where a span is held: at one of its ends, or as a whole. */
export type Grip = keyof DaySpan | "whole";

export interface Spanned<Item> {
  record: Item;
  span: DaySpan;
}

/** How records lie on a view as spans, and what moving one does to it. */
export interface Placing {
  /** Undefined for a record that has no place on the view. */
  spanOf: (record: object) => DaySpan | undefined;
  /** What must change for the record to take this span. */
  valuesFor: (record: object, span: DaySpan) => Values;
  shifted: (span: DaySpan, grip: Grip, steps: number) => DaySpan;
  /** The ends that can be moved by themselves. */
  grips: readonly (keyof DaySpan)[];
  keySteps: Partial<Record<string, number>>;
  /** Tells a screen reader what the keys do. */
  keysText: string;
  textOf: (item: Spanned<object>) => string;
  /** What an agenda says of the record beside its day. */
  noteOf?: (record: object) => string;
  /** For "Move to…", in place of picking the first day. */
  Picker?: Field["Picker"];
}

/** The records that have a place, each with its span. */
export function withSpans<Item extends object>(records: readonly Item[], { spanOf }: Placing): Spanned<Item>[] {
  return records.flatMap((record) => {
    const span = spanOf(record);
    return span ? [{ record, span }] : [];
  });
}

/** An end stops at the other end. */
export function shifted({ from, to }: DaySpan, grip: Grip, days: number): DaySpan {
  const length = daysBetween(from, to);
  if (grip === "from") return { from: addDays(from, Math.min(days, length)), to };
  if (grip === "to") return { from, to: addDays(to, Math.max(days, -length)) };
  return { from: addDays(from, days), to: addDays(to, days) };
}

/** For a view whose steps are days. */
export const byDays = { shifted, keySteps: { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 } };

/** From the day in one field to that in another. A record with only one of them takes that day. */
export function betweenDays(fields: Record<keyof DaySpan, string>): Placing {
  return {
    ...byDays,
    grips: ["from", "to"],
    keysText: "Arrow keys move it, with Shift its end, with Alt its start.",
    textOf: ({ span }) => spanText(span),
    spanOf: (record) => {
      const [from, to] = [fieldOf(record, fields.from), fieldOf(record, fields.to)];
      return from || to ? { from: String(from ?? to), to: String(to ?? from) } : undefined;
    },
    // A missing date stays so while the span is one day.
    valuesFor: (record, span) => {
      const changes = (["from", "to"] as const).filter((end) => {
        const current = fieldOf(record, fields[end]);
        return current ? current !== span[end] : span.from !== span.to;
      });
      return Object.fromEntries(changes.map((end) => [fields[end], span[end]]));
    },
  };
}

export function overlap(a: DaySpan, b: DaySpan): DaySpan | undefined {
  const [{ from }, { to }] = [a.from > b.from ? a : b, a.to < b.to ? a : b];
  return from <= to ? { from, to } : undefined;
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
