// What every kind of file is turned into first.

/** A number comes from a workbook, where it has no spelling to interpret. */
export type Cell = string | number;

export interface SheetRow {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: Cell[];
}

/** One way to see a file as a table. Its rows are parsed anew each time, so they are never all in memory. */
export interface Sheet {
  name?: string;
  rows: () => Iterable<SheetRow>;
}

export interface Workbook {
  /** A workbook's sheets, or a text under each separator that it might have. */
  sheets: Sheet[];
  isText: boolean;
}

/** Why a whole file is refused. */
export class FileError extends Error {
  readonly code: "unreadable_file" | "too_large" | "invalid_mapping";

  constructor(code: FileError["code"], message: string) {
    super(message);
    this.code = code;
  }
}

export function unreadable(message: string): FileError {
  return new FileError("unreadable_file", message);
}

export function tooLarge(limit: string): FileError {
  return new FileError("too_large", `An import can have at most ${limit}. Split the file.`);
}

export function textOf(cell: Cell | undefined): string {
  return String(cell ?? "").trim();
}

/** A part of a string keeps the whole alive. So cells are copied, lest a few that are held keep the file's text. */
export function detached<Text extends string | string[][]>(text: Text): Text {
  return JSON.parse(JSON.stringify(text));
}

export function filledOf({ cells }: SheetRow): string[] {
  return cells.map(textOf).filter(Boolean);
}

/** A value as a message quotes it. */
export function excerpt(cell: Cell, length = 60): string {
  const text = textOf(cell);
  return (text.length > length ? `${text.slice(0, length)}…` : text).replace(/\s+/g, " ").toWellFormed();
}
