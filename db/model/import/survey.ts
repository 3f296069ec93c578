// A first pass over all rows: what each column holds.

import type { ImportLayout } from "./shapes";
import { type Cell, excerpt, textOf, tooLarge, unreadable } from "./sheet";
import type { Table } from "./table";
import { importLimits } from "./vocabulary";

export interface SurveyedColumn {
  index: number;
  header: string;
  samples: string[];
  /** It writes "no date" as 0/0/00, as programs do that are set to the United States. */
  hasAmericanBlank: boolean;
  /** A value came again while the samples were gathered. */
  hasRepeats: boolean;
  hasLineBreaks: boolean;
}

export interface Survey {
  rowCount: number;
  columns: SurveyedColumn[];
  leftOut: ImportLayout["left_out"];
  /** The file spells out `null`, and so also writes a line break as a backslash and an n, in a column without real ones. */
  isDump: boolean;
}

const samplesPerColumn = 5;
const leftOutShown = 50;

/** What exports write in place of nothing. */
export function isBlank(cell: Cell | undefined, { isOwnExport }: Pick<Table, "isOwnExport">): boolean {
  if (cell === undefined || cell === "") return true;
  return !isOwnExport && /^(null|NULL|n\/a|#?N\/A|\[\]|\{\}|[-–—]|\(No value\)|0+[./-]0+[./-]0+)$/.test(String(cell));
}

export function survey(table: Table): Survey {
  const found: Survey = { rowCount: 0, columns: [], leftOut: [], isDump: false };
  const columnAt = (index: number): SurveyedColumn => {
    for (let next = found.columns.length; next <= index; next++) {
      const header = table.headers[next] || `Column ${next + 1}`;
      found.columns.push({
        index: next,
        header,
        samples: [],
        hasAmericanBlank: false,
        hasRepeats: false,
        hasLineBreaks: false,
      });
    }
    return found.columns[index] as SurveyedColumn;
  };
  columnAt(table.headers.length - 1);
  const rows = table.rows(({ number, cells }) => {
    if (found.leftOut.length < leftOutShown)
      found.leftOut.push({ row: number, text: excerpt(cells.map(textOf).filter(Boolean).join(" · "), 100) });
  });
  for (const { cells } of rows) {
    if (++found.rowCount > importLimits.rows) throw tooLarge(`${importLimits.rows.toLocaleString("en")} rows`);
    for (const [index, cell] of cells.entries()) {
      if (cell === "" || (table.isText && index >= table.headers.length)) continue;
      const column = columnAt(index);
      found.isDump ||= !table.isOwnExport && (cell === "null" || cell === "NULL");
      column.hasLineBreaks ||= String(cell).includes("\n");
      column.hasAmericanBlank ||= cell === "0/0/00";
      if (column.samples.length >= samplesPerColumn || isBlank(cell, table)) continue;
      if (column.samples.includes(excerpt(cell))) column.hasRepeats = true;
      else column.samples.push(excerpt(cell));
    }
  }
  if (!found.rowCount && !table.isOwnExport) throw unreadable("The file has no rows below its header.");
  return found;
}
