// Numbers as files spell them. They stay digits throughout, so no amount passes through a float.
import { currencies } from "../money";
import type { Cell } from "./sheet";
import type { DecimalMark } from "./vocabulary";

/** What a cell says under each way of reading it that it allows. */
export type Readings<Way extends string> = Partial<Record<Way, string>>;

const dollars = ["USD", "CAD", "AUD", "NZD", "SGD", "HKD", "MXN", "ARS", "CLP", "COP"];
const signs: Record<string, string | string[]> = {
  "€": "EUR",
  euro: "EUR",
  euros: "EUR",
  "£": "GBP",
  "¥": ["JPY", "CNY"],
  "₹": "INR",
  "₺": "TRY",
  "₴": "UAH",
  "₩": "KRW",
  zł: "PLN",
  kč: "CZK",
  ft: "HUF",
  fr: "CHF",
  lei: "RON",
  r$: "BRL",
  us$: "USD",
  a$: "AUD",
  au$: "AUD",
  c$: "CAD",
  ca$: "CAD",
  nz$: "NZD",
  $: dollars,
};
const crowns = ["SEK", "NOK", "DKK", "ISK"];
const codes = new Set(currencies);

/** The code of "eur", "€" or "Euro (EUR)". A sign that many currencies share means the workspace's, if that has it. */
export function currencyOf(text: string, own: string): string | undefined {
  const word = (/\(([^()]+)\)$/.exec(text)?.[1] ?? text).normalize("NFKC").trim().toLowerCase().replace(/\.$/, "");
  if (codes.has(word.toUpperCase())) return word.toUpperCase();
  if (word === "kr") return crowns.find((code) => code === own);
  const meant = Object.hasOwn(signs, word) ? [signs[word] ?? []].flat() : [];
  return meant.includes(own) ? own : meant[0];
}

export interface SpelledNumber {
  /** Plain decimals, such as "-1250.50". */
  readings: Readings<DecimalMark>;
  /** What stands before or after the digits, such as a currency or "%". */
  unit: string;
}

const spellings: [DecimalMark, RegExp][] = [
  ["point", /^(\d*|[1-9]\d{0,2}(?:[, '’]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.(\d*))?(?:e([+-]?\d\d?))?$/i],
  ["comma", /^(\d*|[1-9]\d{0,2}(?:[. '’]\d{3})+)(?:,(\d*))?(?:e([+-]?\d\d?))?$/i],
];

function plainDecimal(whole: string, fraction: string, exponent: number): string {
  const point = whole.length + exponent;
  const digits = "0".repeat(Math.max(-point, 0)) + (whole + fraction).padEnd(point, "0");
  const [before, after] = [digits.slice(0, Math.max(point, 0)), digits.slice(Math.max(point, 0)).replace(/0+$/, "")];
  return `${before.replace(/^0+/, "") || "0"}${after && `.${after}`}`;
}

export function spelledNumber(cell: Cell): SpelledNumber {
  const typed = String(cell).slice(0, 100).normalize("NFKC").replace(/[−–]/g, "-").trim();
  // "1.250,-" is a whole amount.
  const text = typed.replace(/(?<=\d[.,])-+/, "00");
  const [, before = "", digits, after = ""] = /^(\D*?)([.,]?\d(?:[\d., '’e+-]*\d)?)(\D*)$/i.exec(text) ?? [];
  const isNegative = /-/.test(before + after) || (before.includes("(") && after.includes(")"));
  const readings: Readings<DecimalMark> = {};
  for (const [mark, spelling] of spellings) {
    const match = digits && (typeof cell === "number" ? spellings[0]?.[1] : spelling)?.exec(digits);
    if (!match) continue;
    const decimal = plainDecimal((match[1] ?? "").replace(/\D/g, ""), match[2] ?? "", Number(match[3] ?? 0));
    readings[mark] = isNegative && decimal !== "0" ? `-${decimal}` : decimal;
  }
  return { readings, unit: (before + after).replace(/[-+()\s]/g, "") };
}

/** "12.345" with two digits is 1235: half rounds away from zero. */
export function scaled(decimal: string, digits: number): { value: number; isRounded: boolean } {
  const [whole = "", fraction = ""] = decimal.replace("-", "").split(".");
  const size =
    BigInt(whole + fraction.slice(0, digits).padEnd(digits, "0")) + ((fraction[digits] ?? "0") >= "5" ? 1n : 0n);
  return { value: Number(decimal.startsWith("-") ? -size : size), isRounded: fraction.length > digits };
}
