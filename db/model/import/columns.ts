// Which field each column feeds.
import type { Form } from "./fields";
import { type Candidate, candidatesFor } from "./headers";
import { holdsNames, secondGuesses } from "./second-guesses";
import { FileError } from "./sheet";
import type { SurveyedColumn } from "./survey";
import type { Table } from "./table";
import { columnFates } from "./vocabulary";
import { phraseOf, wordsOf } from "./words";

export interface MappedColumn extends SurveyedColumn {
  /** A field's name, or one of `columnFates`. */
  field: string;
  /** Of the columns of one field, the lowest is read first. */
  rank: number;
  /** The column that has the same values in words. */
  twin?: number;
}

function chosenFields(form: Form, columns: SurveyedColumn[], mapping: Record<string, string>): Map<number, string> {
  const chosen = new Map<number, string>();
  const refuse = (message: string): FileError => new FileError("invalid_mapping", message);
  for (const [name, field] of Object.entries(mapping)) {
    const column =
      (/^\d+$/.test(name) && columns[Number(name)]) ||
      columns.find(({ header }) => phraseOf(header) === phraseOf(name));
    if (!column) throw refuse(`The file has no column "${name.slice(0, 100)}".`);
    const choices = [...Object.keys(form.fields), ...Object.keys(columnFates)];
    if (!choices.includes(field)) throw refuse(`Map "${column.header}" to one of: ${choices.join(", ")}.`);
    if (form.fields[field]?.takesMany !== true && field in form.fields && [...chosen.values()].includes(field))
      throw refuse(`Only one column can be mapped to ${field}.`);
    chosen.set(column.index, field);
  }
  return chosen;
}

/** Such as "E-mail 1 - Label", which says nothing without the value beside it. */
const qualifying = /^(e ?mail|phone|address|website|organization)( \d+)? (label|type|typ|display name)$/;

/** The likeliest first. A column with values goes before any without, and "Email 1" before "Email 2". */
function inOrder(
  form: Form,
  columns: MappedColumn[],
  guess: (column: MappedColumn) => Candidate[],
): (Candidate & { column: MappedColumn })[] {
  const guesses = columns.flatMap((column) => {
    const delay = (column.samples.length ? 0 : 1e6) + Number(/\d\d?/.exec(column.header)?.[0] ?? 0) / 100;
    const fitting = guess(column).filter(
      ({ field }) => form.fields[field]?.fits?.(column.samples, column.header) ?? true,
    );
    return fitting.map(({ field, rank }) => ({ column, field, rank: rank + delay }));
  });
  return guesses.sort((a, b) => a.rank - b.rank);
}

export function mapColumns(
  form: Form,
  columns: SurveyedColumn[],
  { isOwnExport, hasHeader }: Table,
  mapping: Record<string, string> = {},
): MappedColumn[] {
  const chosen = chosenFields(form, columns, mapping);
  const mapped = columns.map((column): MappedColumn => {
    const { header, index } = column;
    const isOwn = isOwnExport && Object.hasOwn(form.shape.shape, header);
    const isFree = Object.hasOwn(form.fields, header) && ![...chosen.values()].includes(header);
    const own = isOwn ? (isFree ? header : "ignore") : undefined;
    return { ...column, field: chosen.get(index) ?? own ?? "", rank: -1 };
  });
  const isMapped = (field: string): boolean => mapped.some((column) => column.field === field);
  const guesses = inOrder(form, mapped, ({ header }) => candidatesFor(form, header));
  for (const { column, field, rank } of guesses)
    if (!column.field && (form.fields[field]?.takesMany || !isMapped(field))) Object.assign(column, { field, rank });

  // A list of clients may have "Company" as its only name.
  const naming = guesses.find(({ column, field }) => form.namedBy.includes(field) && !chosen.has(column.index));
  if (naming && !form.namedBy.some(isMapped)) naming.column.field = naming.field;
  const names = hasHeader ? undefined : mapped.find((column) => !column.field && holdsNames(column));
  if (names && !form.namedBy.some(isMapped)) names.field = form.namedBy[0] ?? "";

  if (!form.isStrict && !isOwnExport && (!hasHeader || form.namedBy.some(isMapped))) {
    for (const { column, field, rank } of inOrder(form, mapped, (it) => (it.field ? [] : secondGuesses(form, it))))
      if (!column.field && !isMapped(field)) Object.assign(column, { field, rank });
  }
  const unmapped = new Map(mapped.filter(({ field }) => !field).map((column) => [phraseOf(column.header), column]));
  for (const column of mapped.filter(({ field }) => form.fields[field]?.settles)) {
    const twin = unmapped.get(phraseOf(`${column.header} text`));
    if (twin) [column.twin, twin.field] = [twin.index, "ignore"];
  }
  return mapped.map((column) => ({
    ...column,
    field: column.field || (form.hasNoNotes || qualifying.test(wordsOf(column.header).join(" ")) ? "ignore" : "keep"),
  }));
}
