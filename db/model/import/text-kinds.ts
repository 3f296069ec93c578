// The kinds of field that hold words.
import { z } from "zod";
import * as input from "../fields";
import { limits } from "../limits";
import type { CellContext, Field, FieldOptions, Reading } from "./fields";
import { type Cell, textOf } from "./sheet";
import { chooser, remembering } from "./words";

type Schema<Value> = z.ZodType<Value | null | undefined>;

function checked<Value>(schema: Schema<Value>, value: unknown, what: string): Reading<Value> {
  const { data, error } = schema.safeParse(value);
  if (!error) return { value: data ?? undefined };
  const [issue] = error.issues;
  if (issue?.code !== "too_big") return { problem: `is no ${what}` };
  return { problem: `has more than ${issue.maximum} ${issue.origin === "array" ? "entries" : "characters"}` };
}

function parsedJson(text: string): unknown {
  try {
    return /^[[{]/.test(text) ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** `schema` is the one that the API checks the field with. */
export function text(label: string, words: string, schema: Schema<string>, options?: FieldOptions): Field<string> {
  return { kind: "text", label, words, ...options, read: (cell) => checked(schema, String(cell), label.toLowerCase()) };
}

/** A name that is too long is cut, since a record cannot do without one. */
export function name(label: string, words: string, options?: FieldOptions): Field<string> {
  const read = (cell: Cell): Reading<string> => {
    const whole = textOf(cell).replace(/[\r\n\t]+/g, " ");
    if (whole.length <= limits.nameLength) return { value: whole || undefined };
    const value = whole.slice(0, limits.nameLength).toWellFormed().trim();
    return { value, problem: `is cut to ${limits.nameLength} characters` };
  };
  return { kind: "text", label, words, ...options, read };
}

const roundedNumber = /^\d[.,]\d+e\+\d+$/i;

/** Another tool's id, which a spreadsheet may have made "41.0", or rounded until it tells no rows apart. */
export function foreignId(label: string, words: string): Field<string> {
  const schema = input.line(200);
  const read = (cell: Cell): Reading<string> =>
    roundedNumber.test(textOf(cell))
      ? { isKept: true }
      : checked(schema, textOf(cell).replace(/^(\d+)[.,]0$/, "$1"), "ID");
  return { kind: "text", label, words, read };
}

export function longText(label: string, words: string, options?: FieldOptions): Field<string> {
  return { kind: "long_text", label, words, takesMany: true, ...options, read: (cell) => ({ value: String(cell) }) };
}

const Entries = z.array(z.string());

/** Takes apart JSON, "[a,b]", and text parted by the first of the separators that it has. */
export function entriesOf(cell: Cell, { isOwnExport }: CellContext, separators = [/;|\n/, /\|/, /,/]): string[] {
  const whole = textOf(cell);
  const json = whole.startsWith('"') && !isOwnExport ? `[${whole}]` : whole;
  const listed = json.startsWith("[") ? Entries.safeParse(parsedJson(json)).data : undefined;
  if (listed) return listed;
  const [, bracketed] = /^\[([^[\]]*)\]$/.exec(whole) ?? [];
  const separator = isOwnExport ? /;/ : bracketed ? /,/ : [/:::/, ...separators].find((it) => it.test(whole));
  const entries = separator ? (bracketed ?? whole).split(separator) : [whole];
  return entries.map((entry) => entry.trim()).filter(Boolean);
}

export function list(label: string, words: string, schema: Schema<string[]>, options?: FieldOptions): Field<string[]> {
  const read = (cell: Cell, context: CellContext): Reading<string[]> => {
    // Google marks its own labels with a star.
    const entries = entriesOf(cell, context).filter((entry) => context.isOwnExport || !entry.startsWith("* "));
    return checked(schema, entries, `list of ${label.toLowerCase()}`);
  };
  return { kind: "list", label, words, takesMany: true, ...options, read };
}

const names = z.array(z.string().max(500)).max(200);

/** Of people or records. A comma parts them only if each side could be a whole name, an address or an id. */
export function references(label: string, words: string, options?: FieldOptions): Field<string[]> {
  const read = (cell: Cell, context: CellContext): Reading<string[]> => {
    const isParted = String(cell)
      .split(",")
      .every((part) => /\S\s+\S|[@\d]/.test(part));
    return checked(names, entriesOf(cell, context, isParted ? [/;|\n/, /,/] : [/;|\n/]), "list");
  };
  return { kind: "list", label, words, ...options, read };
}

function firstOf(entries: string[], schema: Schema<string>, what: string): Reading<string> {
  const readings = entries.map((entry) => checked(schema, entry, what));
  const [value, ...rest] = readings.flatMap((reading) => reading.value ?? []);
  return { value, rest, problem: readings.find(({ problem }) => problem)?.problem };
}

export function email(label: string, words: string, options?: FieldOptions): Field<string> {
  const read = (cell: Cell): Reading<string> => {
    const addresses = textOf(cell)
      .slice(0, 2000)
      .replace(/mailto:/gi, "")
      .split(/[\s<>();:,"[\]]+/)
      .filter((part) => part.includes("@"));
    return firstOf(addresses.length ? addresses : [String(cell)], input.email, "email address");
  };
  return { kind: "email", label, words, takesMany: true, ...options, read };
}

export function phone(label: string, words: string, options?: FieldOptions): Field<string> {
  const schema = input.line(50);
  const read = (cell: Cell, context: CellContext): Reading<string> => {
    if (context.isOwnExport) return checked(schema, String(cell), "phone number");
    if (roundedNumber.test(String(cell))) return { problem: "is a number that a spreadsheet has rounded" };
    return firstOf(entriesOf(cell, context, [/;|\n/, /, (?=[+(\d][\d ()-]{6})/]), schema, "phone number");
  };
  return { kind: "phone", label, words, takesMany: true, ...options, read };
}

interface ChoiceOptions extends FieldOptions {
  /** People make up their own values here, so an unknown one is no problem, and the wording is worth keeping. */
  isOpen?: boolean;
  /** Only the whole cell counts, as "half paid" is not "paid". */
  isExact?: boolean;
}

/** `choices` has the words for each value, parted by commas. */
export function choice<Value extends string>(
  label: string,
  words: string,
  choices: Record<Value, string>,
  { isOpen, isExact, ...options }: ChoiceOptions = {},
): Field<Value> {
  const choose = remembering(chooser(choices));
  const read = (cell: Cell): Reading<Value> => {
    const whole = textOf(cell);
    const found = [choose(whole)].find((it) => it?.isExact || !isExact);
    if (isOpen) return { value: found?.value, isKept: whole.toLowerCase() !== found?.value.toLowerCase() };
    if (found) return { value: found.value, isKept: !found.isExact };
    return { problem: `is none of ${Object.keys(choices).join(", ")}` };
  };
  return { kind: "choice", label, words, ...options, read };
}

const yesOrNo = chooser({
  yes: "y, true, 1, x, ja, j, wahr, oui, vrai, sí, verdadero, vero, sim, verdadeiro, waar, tak, prawda, sant, sand, sann, done, completed, checked",
  no: "n, false, 0, nein, falsch, non, faux, falso, não, nee, onwaar, nie, fałsz, nej, nei, falskt, falsk, usann, unchecked",
});

export function flag(label: string, words: string, options?: FieldOptions): Field<boolean> {
  const read = (cell: Cell): Reading<boolean> => {
    const found = yesOrNo(textOf(cell).replace(/^[✓✔☑✅]\ufe0f?$/u, "yes"));
    return found?.isExact ? { value: found.value === "yes" } : { problem: "is neither yes nor no" };
  };
  return { kind: "flag", label, words, ...options, read };
}

export function isFlag(text: string): boolean {
  return yesOrNo(text)?.isExact ?? false;
}

/** `schema` gets the cell's JSON, or its text if it is none. */
export function structured<Value>(label: string, words: string, schema: Schema<Value>): Field<Value> {
  const read = (cell: Cell): Reading<Value> =>
    checked(schema, parsedJson(textOf(cell)) ?? textOf(cell), `readable value for ${label.toLowerCase()}`);
  return { kind: "structured", label, words, read };
}
