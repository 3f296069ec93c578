// Which field each column feeds.
import type { Form } from "./fields";
import { candidatesFor } from "./headers";
import { FileError } from "./sheet";
import type { SurveyedColumn } from "./survey";
import { columnFates } from "./vocabulary";
import { phraseOf } from "./words";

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
const qualifying = /^(e-?mail|phone|address|website)( \d+)?( -)? (label|type|display name)$/i;

export function mapColumns(
  form: Form,
  columns: SurveyedColumn[],
  isOwnExport: boolean,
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
  const guesses = mapped.flatMap((column) => {
    const hasAddresses = column.samples.length && column.samples.every((sample) => /^\S+@\S+\.\S+$/.test(sample));
    const candidates = candidatesFor(
      form,
      /^Column \d+$/.test(column.header) && hasAddresses ? "email" : column.header,
    );
    // A column with values goes before any without.
    return candidates.map(({ field, rank }) => ({ column, field, rank: rank + (column.samples.length ? 0 : 1e6) }));
  });
  for (const { column, field, rank } of guesses.sort((a, b) => a.rank - b.rank)) {
    const { takesMany, fits } = form.fields[field] ?? {};
    const isTaken = !takesMany && mapped.some((other) => other.field === field);
    if (!column.field && !isTaken && (fits?.(column.samples) ?? true)) Object.assign(column, { field, rank });
  }
  const unmapped = new Map(mapped.filter(({ field }) => !field).map((column) => [phraseOf(column.header), column]));
  for (const column of mapped.filter(({ field }) => form.fields[field]?.settles)) {
    const twin = unmapped.get(phraseOf(`${column.header} text`));
    if (twin) [column.twin, twin.field] = [twin.index, "ignore"];
  }
  return mapped.map((column) => ({
    ...column,
    field: column.field || (form.hasNoNotes || qualifying.test(column.header) ? "ignore" : "keep"),
  }));
}
