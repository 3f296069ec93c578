// The kinds of field that hold dates and numbers.
import type { z } from "zod";
import { parseClockTime } from "../clock-times";
import { isDay } from "../days";
import { parseDuration } from "../duration";
import { limits } from "../limits";
import { minorDigits } from "../money";
import { offsetOf, spelledDay, spelledMoment } from "./dates";
import type { CellContext, Field, FieldOptions, Reading } from "./fields";
import { currencyOfHeader } from "./header-units";
import { currencyOf, scaled, spelledNumber } from "./numbers";
import { type Cell, textOf } from "./sheet";
import { chooser } from "./words";

const yearsAhead = 40;

function readDay(cell: Cell, { timeZone, twin, dateOrder }: CellContext, latestYear: number): Reading<string> {
  const value = spelledDay(cell, { timeZone, latestYear, offset: twin ? offsetOf(twin) : undefined })[dateOrder];
  return value ? { value } : { problem: "is no date, or not in the order of the other dates" };
}

export function day(label: string, words: string, options?: FieldOptions): Field<string> {
  const read: Field<string>["read"] = (cell, context) => readDay(cell, context, context.thisYear + yearsAhead);
  return { kind: "day", label, words, settles: "date_order", ...options, read };
}

/** A day, perhaps with a time. See `spelledMoment`. */
export function moment(label: string, words: string): Field<string> {
  const read = (cell: Cell, { dateOrder, thisYear }: CellContext): Reading<string> => {
    const value = spelledMoment(cell, dateOrder, thisYear + yearsAhead);
    return value
      ? { value }
      : { problem: "is no date and time such as 2027-03-22 09:00, or not written like the others" };
  };
  return { kind: "moment", label, words, settles: "date_order", read };
}

export function clockTime(label: string, words: string, options?: FieldOptions): Field<string> {
  const read = (cell: Cell): Reading<string> => {
    const value = parseClockTime(
      textOf(cell)
        .replace(/(:\d\d):\d\d/, "$1")
        .replace(/h(?=\d)/i, ":")
        .replace(/\s*(uhr|h)$/i, ""),
    );
    return value ? { value } : { problem: "is no time such as 09:00" };
  };
  return { kind: "text", label, words, ...options, read };
}

export function birthday(label: string, words: string, options?: FieldOptions): Field<string> {
  const read = (cell: Cell, context: CellContext): Reading<string> => {
    const text = textOf(cell);
    const hasNoYear = text.startsWith("--") && isDay(text.replace("-", "2000"));
    return hasNoYear ? { value: text } : readDay(cell, context, context.thisYear);
  };
  return { kind: "day", label, words, settles: "date_order", ...options, read };
}

export function currency(label: string, words: string, options?: FieldOptions): Field<string> {
  const read = (cell: Cell, context: CellContext): Reading<string> => {
    const value = currencyOf(textOf(cell), context.currency);
    return value ? { value } : { problem: "is no currency; give a code such as EUR" };
  };
  return { kind: "currency", label, words, ...options, read };
}

function figure(
  kind: string,
  read: (decimal: string, unit: string, context: CellContext) => Reading<number>,
): (label: string, words: string, options?: FieldOptions) => Field<number> {
  return (label, words, options) => ({
    kind,
    label,
    words,
    settles: "decimal_mark",
    ...options,
    read: (cell, context) => {
      const { readings, unit } = spelledNumber(cell);
      const decimal = readings[context.decimalMark];
      return decimal ? read(decimal, unit, context) : { problem: "is no number, or not written like the others" };
    },
  });
}

function readMoney(decimal: string, unit: string, context: CellContext): Reading<number> {
  const named = unit ? currencyOf(unit, context.currency) : currencyOfHeader(context.header, context.currency);
  if ((unit || named) && named !== context.currency) return { problem: `is no amount in ${context.currency}` };
  const { magnitude } = context;
  // "€12,000" under "Value (k€)" may be either.
  if (magnitude && unit) return { problem: `has a currency, though its header counts in ${magnitude}` };
  const digits = minorDigits(context.currency);
  const shifts = { thousands: digits + 3, millions: digits + 6, cents: 0 };
  const { value, isRounded } = scaled(decimal, magnitude ? shifts[magnitude] : digits);
  if (Math.abs(value) > limits.amount) return { problem: "is too large" };
  return { value, problem: isRounded ? `is rounded to what ${context.currency} allows` : undefined };
}

/** In minor units of the row's currency, which its `currency` then holds. */
export const signedMoney = figure("money", readMoney);

export const money = figure("money", (decimal, unit, context) =>
  decimal.startsWith("-") ? { problem: "is below zero" } : readMoney(decimal, unit, context),
);

/** A whole percentage. A bare fraction such as 0.4 is a share of one, and so is a 1 among such. */
export const percent = figure("percent", (decimal, unit, { holdsShares }) => {
  const { value } = scaled(decimal, !unit && (holdsShares || decimal.startsWith("0.")) ? 2 : 0);
  return ["", "%"].includes(unit) && value >= 0 && value <= 100 ? { value } : { problem: "is no percentage" };
});

const unitOf = chooser({
  ms: "milliseconds",
  s: "sec, secs, seconds, sekunden, secondes, segundos",
  min: "m, mins, minutes, minuten, minutos, minuti, minuty, minuter, minutter",
  h: "hr, hrs, hour, hours, std, stunden, heures, horas, ore, uur, uren, godz, godziny, tim, timmar, timer",
});
const unitsPerMinute = { ms: 60_000, s: 60, min: 1, h: 1 / 60 };

/** In minutes. A bare number takes its unit from the header; one of 60,000 or more can only be milliseconds. */
export function duration(label: string, words: string, maxMinutes: number): Field<number> {
  const read = (cell: Cell, { header, twin, decimalMark }: CellContext): Reading<number> => {
    const { readings, unit } = spelledNumber(cell);
    const count = Number(readings[decimalMark]);
    const named = unit ? [unit] : header.split(/[^\p{L}]+/u);
    const found = named.map(unitOf).find((it) => it?.isExact)?.value;
    const meant = found ?? (!unit && (twin || count >= 60_000 || count === 0) ? "ms" : undefined);
    const value =
      meant && count >= 0
        ? Math.round(count / unitsPerMinute[meant])
        : parseDuration(textOf(cell).replace(/(:\d\d):\d\d$/, "$1"));
    if (value === null) return { problem: 'is no length of time; add its unit, or put "(hours)" in the header' };
    return value > maxMinutes ? { problem: "is too long" } : { value };
  };
  return { kind: "duration", label, words, settles: "decimal_mark", read };
}

/** A whole number, such as of days. */
export function count(label: string, words: string, schema: z.ZodType<number | null | undefined>): Field<number> {
  const read = (decimal: string): Reading<number> =>
    schema.safeParse(Number(decimal)).success ? { value: Number(decimal) } : { problem: "is out of range" };
  return figure("number", read)(label, words);
}
