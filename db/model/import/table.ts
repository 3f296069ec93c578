// Finds the table in a file: its sheet or separator, its header, and which rows are no data.
import { unescapeCell } from "../csv-cells";
import { dataRows } from "./data-rows";
import type { Form } from "./fields";
import { candidatesFor } from "./headers";
import {
  type Cell,
  FileError,
  filledOf,
  type Sheet,
  type SheetRow,
  textOf,
  tooLarge,
  unreadable,
  type Workbook,
} from "./sheet";
import { importLimits } from "./vocabulary";

export interface Table {
  headers: string[];
  hasHeader: boolean;
  isOwnExport: boolean;
  /** Tells of further sheets that look worth importing. */
  remark?: string;
  /** A row with more cells than the header has slipped, which cannot happen in a workbook. */
  isText: boolean;
  /** The data rows. `leaveOut` hears of the others that hold anything. */
  rows: (leaveOut?: (row: SheetRow) => void) => Iterable<SheetRow>;
}

const searchedRows = 40;
const headerLength = 100;

interface Find {
  sheet: Sheet;
  header?: SheetRow;
  /** Compared in turn: the fields that the header names, its width, and the rows that are as wide. */
  merits: number[];
  error?: FileError;
}

function byMerits(a: Find, b: Find): number {
  return b.merits.map((merit, index) => merit - (a.merits[index] ?? 0)).find(Boolean) ?? 0;
}

function findHeader(form: Form, sheet: Sheet): Find {
  const rows: SheetRow[] = [];
  try {
    for (const row of sheet.rows()) if (filledOf(row).length && rows.push(row) === searchedRows) break;
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    if (!rows.length) return { sheet, merits: [0, 0, 0], error };
  }
  const finds = rows.map((header): Find => {
    const cells = filledOf(header).slice(0, importLimits.columns);
    const named = new Set(cells.flatMap((cell) => candidatesFor(form, cell)[0]?.field ?? []));
    // Data has header words too, such as the status "Lead", but a header has no address, date or amount.
    const isData = cells.some((cell) => /\S@\S|^\d[\d.,/: -]{4,}$/.test(cell)) && named.size < cells.length / 3;
    return { sheet, header, merits: [isData ? 0 : named.size, cells.length] };
  });
  const [best = { sheet, merits: [0, 0] }] = finds.sort(byMerits);
  const asWide = rows.filter(({ cells }) => cells.length === best.header?.cells.length);
  return { ...best, merits: [...best.merits, asWide.length] };
}

function cleaned(cell: Cell, isOwnExport: boolean): Cell {
  if (typeof cell === "number" || !cell) return cell;
  if (isOwnExport) return unescapeCell(cell).replaceAll("\0", "").toWellFormed();
  if (!/[^ -~¡-ž]/.test(cell)) return unescapeCell(cell.trim());
  return unescapeCell(cell.replace(/[^\P{Cc}\t\n]|[\u200b\ufeff]/gu, "").trim())
    .normalize("NFC")
    .replaceAll("\u00a0", " ")
    .toWellFormed();
}

/** Also with a few columns added or taken away, but not the export of another list. */
function isExportOf({ shape: { shape } }: Form, headers: string[]): boolean {
  const strangers = headers.filter((header) => header && !Object.hasOwn(shape, header));
  const isLike = strangers.length <= 3 || Object.keys(shape).every((field) => headers.includes(field));
  return isLike && ["id", "name", "user_id", "updated_at"].every((field) => headers.includes(field));
}

export function findTable(form: Form, { sheets, isText }: Workbook): Table {
  const finds = sheets.map((sheet) => findHeader(form, sheet));
  const isUseful = ({ merits: [named = 0] }: Find): boolean => !isText && named > 1;
  const { sheet, header } = finds.find(isUseful) ?? finds.toSorted(byMerits)[0] ?? {};
  if (!sheet || !header) throw finds.at(-1)?.error ?? unreadable("The file is empty.");
  if (header.cells.length > importLimits.columns) throw tooLarge(`${importLimits.columns} columns`);

  const hasHeader = !filledOf(header).some((cell) => /\S@\S+\.\S/.test(cell));
  const headers = header.cells.map((cell) =>
    hasHeader ? textOf(cleaned(cell, false)).slice(0, headerLength).toWellFormed() : "",
  );
  const isOwnExport = isExportOf(form, headers);
  function* rows(leaveOut: (row: SheetRow) => void = () => {}): Generator<SheetRow> {
    const firstRow = hasHeader ? (header as SheetRow).number + 1 : 0;
    for (const { number, cells } of dataRows(sheet as Sheet, header as SheetRow, firstRow, leaveOut))
      yield { number, cells: cells.map((cell) => cleaned(cell, isOwnExport)) };
  }
  const others = finds.filter((find) => isUseful(find) && find.sheet !== sheet).map((find) => `"${find.sheet.name}"`);
  const remark = others.length
    ? `Only the sheet "${sheet.name}" is read. To import ${others.join(" or ")}, save it as a file of its own.`
    : undefined;
  return { headers, hasHeader, isOwnExport, isText, remark, rows };
}
