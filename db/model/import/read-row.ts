// From a row's cells to the values of its fields.
import type { MappedColumn } from "./columns";
import type { CellContext, Field, Form, Reading, Row } from "./fields";
import { currencyOf, spelledNumber } from "./numbers";
import { type Cell, excerpt, type SheetRow, textOf } from "./sheet";
import type { ReadOptions, Spelling } from "./spelling";
import { isBlank } from "./survey";
import type { Table } from "./table";

/** What Outlook fills in for every contact. */
const filler = /^((gender): unspecified|(priority|sensitivity): normal|private: false)$/i;

/** Adds a column's reading to the row. True if the row now holds all that the cell said. */
function add({ values }: Row, name: string, field: Field, { value, rest = [] }: Reading<unknown>): boolean {
  const held = values[name];
  const others: unknown[] = [...rest];
  if (value === undefined) return true;
  if (held == null) values[name] = value;
  else if (Array.isArray(held)) values[name] = [...new Set(held.concat(value))];
  else if (field.kind === "long_text" && held !== value) values[name] = `${held}\n\n${value}`;
  else others.unshift(value);
  const further = others.filter((other) => other !== values[name]);
  if (!further.length || !field.overflow) return !further.length;
  values[field.overflow] = [...new Set([values[field.overflow] ?? [], further].flat())];
  return true;
}

interface Plan {
  form: Form;
  table: Table;
  columns: MappedColumn[];
  spellings: Map<number, Spelling>;
  isDump: boolean;
  options: ReadOptions;
}

export function rowReader({ form, table, columns, spellings, isDump, options }: Plan): (row: SheetRow) => Row {
  const isCurrency = ({ field }: MappedColumn): number => Number(form.fields[field]?.kind === "currency");
  const inOrder = columns
    .filter(({ field }) => field !== "ignore")
    .sort((a, b) => isCurrency(b) - isCurrency(a) || a.rank - b.rank);

  const readCell = (row: Row, column: MappedColumn, field: Field, cell: Cell, twin: string): boolean => {
    const { currency: shared, remark, ...spelling } = spellings.get(column.index) ?? {};
    const shown = field.kind === "money" && (currencyOf(spelledNumber(cell).unit, options.currency) ?? shared);
    const context: CellContext = {
      header: column.header,
      isOwnExport: table.isOwnExport,
      timeZone: options.timeZone,
      thisYear: options.thisYear,
      currency: String(row.values.currency ?? (shown || options.currency)),
      dateOrder: "dmy",
      decimalMark: "point",
      twin,
      ...spelling,
    };
    const reading = field.read(cell, context);
    const isUnread = reading.value === undefined && reading.problem !== undefined;
    // An amount in a currency that is not understood must not pass for one in another.
    if (isUnread && (form.isStrict || field.isRequired || field.kind === "currency")) row.isRefused = true;
    if (field.kind === "money" && !isUnread) {
      if (shown) row.isCurrencyAssumed = undefined;
      else if (!row.values.currency) row.isCurrencyAssumed = true;
      row.values.currency = context.currency;
    }
    if (remark?.row === row.row) row.problems.push(remark.message);
    if (reading.problem) {
      const fate = row.isRefused ? " The row is skipped." : form.hasNoNotes ? "" : " It is kept in the notes.";
      row.problems.push(`${column.header}: "${excerpt(cell)}" ${reading.problem}.${fate}`);
    }
    return add(row, column.field, field, reading) && !reading.isKept && !reading.problem;
  };

  return ({ number, cells }) => {
    const row: Row = { row: number, values: {}, kept: [], problems: [], keys: [] };
    if (table.isText && cells.slice(table.headers.length).some((cell) => cell !== "")) {
      const problem = "This row has more cells than the header. Put quotes around a value that holds the separator.";
      return { ...row, isRefused: true, problems: [problem] };
    }
    const kept: string[] = [];
    for (const column of inOrder) {
      const field = form.fields[column.field];
      const given = cells[column.index];
      if (given === undefined || isBlank(given, table)) {
        if (field && table.isOwnExport) row.values[column.field] ??= null;
        continue;
      }
      if (!table.isOwnExport && String(given).includes("\ufffd"))
        row.problems.push(`${column.header}: "${excerpt(given)}" has a broken character. Save the file as UTF-8.`);
      const isEscaped = isDump && !column.hasLineBreaks && typeof given === "string" && field?.kind !== "structured";
      const cell = isEscaped ? given.replaceAll("\\n", "\n").trim() : given;
      if (!field || !readCell(row, column, field, cell, textOf(cells[column.twin ?? -1])))
        kept[column.index] = `${column.header}: ${cell}`;
    }
    row.kept = kept.filter((line) => !filler.test(line));
    return row;
  };
}
