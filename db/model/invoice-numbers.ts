import type { Day } from "./days";

const counterToken = /\{N{1,10}\}/;

/** What stands around the counter, and how many digits that is filled up to. */
export interface NumberParts {
  prefix: string;
  digits: number;
  suffix: string;
}

/** A format has one counter, such as {N} or {NNNN}, and may have {YYYY}, {YY} and {MM} of the invoice's date. */
export function numberParts(format: string, day: Day): NumberParts {
  const dated = format
    .replaceAll("{YYYY}", day.slice(0, 4))
    .replaceAll("{YY}", day.slice(2, 4))
    .replaceAll("{MM}", day.slice(5, 7));
  const [token = ""] = counterToken.exec(dated) ?? [];
  const at = dated.indexOf(token);
  return { prefix: dated.slice(0, at), digits: Math.max(token.length - 2, 0), suffix: dated.slice(at + token.length) };
}

export function isNumberFormat(format: string): boolean {
  const { prefix, digits, suffix } = numberParts(format, "2000-01-01");
  return digits > 0 && !/[{}]/.test(prefix + suffix);
}

export function formatNumber(format: string, counter: number, day: Day): string {
  const { prefix, digits, suffix } = numberParts(format, day);
  return prefix + String(counter).padStart(digits, "0") + suffix;
}
