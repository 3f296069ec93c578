// The whole way from bytes to rows that a target can store.
import { brief } from "./brief";
import { mapColumns } from "./columns";
import type { Form, Identity, Row } from "./fields";
import { openFile } from "./open-file";
import { rowReader } from "./read-row";
import type { ImportLayout, ImportQuestion } from "./shapes";
import { type ReadOptions, settleSpellings, wordingOf } from "./spelling";
import { survey } from "./survey";
import { findTable } from "./table";
import { phraseOf } from "./words";

export interface ReadFile {
  layout: ImportLayout;
  rowCount: number;
  isOwnExport: boolean;
  /** Read anew each time, so that they are never all in memory. */
  rows: () => Iterable<Row>;
}

/** The file was understood as far as its layout, and needs an answer to go on. */
export interface OpenQuestion {
  layout: ImportLayout;
  code: "column_missing" | "ambiguous_dates" | "ambiguous_numbers";
  parameter: string;
  message: string;
  question?: ImportQuestion;
  missing_field?: string;
}

const telltaleId = /^(\d{9,}|(?=.*\d)(?=.*[a-z])[a-z\d]{7,}|\S{15,})$/;

/** An id such as 41 or CUST-0001 could be another file's too, so it counts only with the name. */
export function idKey(id: unknown, name: unknown = ""): string {
  return telltaleId.test(String(id)) ? `id:${id}` : `id:${id} ${brief(phraseOf(String(name)))}`;
}

export function refuse(row: Row, reason: string): Row {
  return { ...row, isRefused: true, problems: [...row.problems, reason] };
}

/** Gives each row its keys. Rows that look alike are numbered, so that each finds its own record the next time. */
function keyGiver(isOwnExport: boolean): (row: Row, identity: Identity) => Row {
  const firstRows = new Map<string, number>();
  const repeats = new Map<string, number>();
  return (row, { key, strength }) => {
    const own = row.values.id ? idKey(row.values.id, row.values.name) : undefined;
    const held = brief(key);
    const earlier = (own && firstRows.get(own)) || (strength === "unique" && !isOwnExport && firstRows.get(held));
    if (earlier) return refuse(row, `This row repeats row ${earlier}, and is skipped.`);
    if (own) firstRows.set(own, row.row);
    if (own && strength === "weak") return { ...row, keys: [own] };
    const repeat = firstRows.has(held) ? (repeats.get(held) ?? 1) + 1 : 0;
    if (repeat) repeats.set(held, repeat);
    else firstRows.set(held, row.row);
    return { ...row, keys: [...(own ? [own] : []), repeat ? `${key}#${repeat}` : key] };
  };
}

export function readFile(form: Form, bytes: Uint8Array, options: ReadOptions): ReadFile | OpenQuestion {
  const table = findTable(form, openFile(bytes));
  const { isOwnExport } = table;
  const { rowCount, leftOut, isDump, ...surveyed } = survey(table);
  const columns = mapColumns(form, surveyed.columns, table, options.mapping);
  const fields = Object.entries(form.fields);
  const layout: ImportLayout = {
    columns: columns.map(({ index, header, samples, field }) => ({ index, header, samples, field })),
    target_fields: fields.map(([name, { label, kind, takesMany = false }]) => ({
      name,
      label,
      kind,
      takes_many: takesMany,
    })),
    left_out: leftOut,
  };
  const has = (name: string): boolean => columns.some(({ field }) => field === name);
  const required = fields.filter(([, { isRequired }]) => isRequired);
  const missing = form.namedBy.some(has) ? required.find(([name]) => !has(name))?.[0] : form.namedBy[0];
  if (missing) {
    const message = `No column was recognised as "${form.fields[missing]?.label}". Map one to ${missing}, or rename its header.`;
    return { layout, code: "column_missing", parameter: "mapping", message, missing_field: missing };
  }
  const spellings = settleSpellings(form, table, columns, options);
  if ("parameter" in spellings) {
    const { parameter } = spellings;
    const code = parameter === "date_order" ? "ambiguous_dates" : "ambiguous_numbers";
    return { layout, code, parameter, message: wordingOf(spellings), question: spellings };
  }

  const read = rowReader({ form, table, columns, spellings, isDump, options });
  function* rows(): Generator<Row> {
    const giveKeys = keyGiver(isOwnExport);
    const remarks = table.remark ? [table.remark] : [];
    for (const cells of table.rows()) {
      const row = read(cells);
      row.problems.push(...remarks.splice(0));
      const lacking = required.find(([name]) => row.values[name] == null)?.[1];
      if (row.isRefused) yield row;
      else {
        const identity = lacking ? `${lacking.label} is empty.` : form.identify(row, { isOwnExport, has });
        yield typeof identity === "string" ? refuse(row, `${identity} The row is skipped.`) : giveKeys(row, identity);
      }
    }
  }
  return { layout, rowCount, isOwnExport, rows };
}
