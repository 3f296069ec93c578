import { Parser } from "saxen";
import { chunksOf, decode } from "./decode";
import { type Cell, detached, FileError, type SheetRow, tooLarge, unreadable, type Workbook } from "./sheet";
import { unzip } from "./unzip";
import { importLimits } from "./vocabulary";
import { builtInFormat, formatted, serialOf1904 } from "./xlsx-cells";

type Attributes = Record<string, string | undefined>;

interface Handlers<Item> {
  open?: (tag: string, attributes: () => Attributes) => Item | undefined;
  /** `text` is that of the values and text runs since the last item, string or cell began. */
  close?: (tag: string, text: string) => Item | undefined;
}

function damaged(): FileError {
  return unreadable("This is no whole Excel workbook. Save it again, as .xlsx or as CSV.");
}

const entities: Attributes = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

function unescaped(xml: string): string {
  return xml.replace(/&(\w+);|&#(x?\w+);|_(x[\dA-F]{4})_/g, (whole, name, code, escaped) =>
    name ? (entities[name] ?? whole) : String.fromCodePoint(Number(`0${code ?? escaped}`)),
  );
}

/** What the handlers return, as the XML goes by. */
function* walk<Item>(pieces: Uint8Array[] = [], { open, close }: Handlers<Item>): Generator<Item> {
  const items: (Item | undefined)[] = [];
  let [text, isValue, isPhonetic] = ["", false, false];
  const parser = new Parser();
  const local = (name: string): string => name.slice(name.indexOf(":") + 1);
  parser.on("openTag", (name, attributes) => {
    const tag = local(name);
    if (tag === "si" || tag === "c") text = "";
    if (tag === "rPh") isPhonetic = true;
    isValue = !isPhonetic && (tag === "t" || tag === "v");
    items.push(open?.(tag, attributes));
  });
  parser.on("text", (part) => {
    if (isValue) text += unescaped(part);
  });
  parser.on("closeTag", (name) => {
    isValue = false;
    if (local(name) === "rPh") isPhonetic = false;
    items.push(close?.(local(name), text));
  });
  try {
    for (const xml of decode(pieces.flatMap((piece) => [...chunksOf(piece)]))) {
      parser.write(xml);
      yield* items.splice(0).filter((item) => item !== undefined);
    }
    if (pieces.length) parser.end();
  } catch (error) {
    throw error instanceof FileError ? error : damaged();
  }
}

function elements(pieces: Uint8Array[] | undefined, ...tags: string[]): Attributes[] {
  return [...walk(pieces, { open: (tag, attributes) => (tags.includes(tag) ? { ...attributes(), tag } : undefined) })];
}

/** The number format of each cell style. */
function formatsOf(styles: Uint8Array[] | undefined): string[] {
  const found = elements(styles, "numFmt", "cellXfs", "xf");
  const own = new Map(found.filter(({ tag }) => tag === "numFmt").map((it) => [it.numFmtId, it.formatCode]));
  return found
    .slice(found.findIndex(({ tag }) => tag === "cellXfs"))
    .filter(({ tag }) => tag === "xf")
    .map(({ numFmtId }) => unescaped(own.get(numFmtId) ?? builtInFormat(Number(numFmtId))));
}

function columnIndex(reference: string): number {
  return [...reference.replace(/\d+$/, "")].reduce((index, letter) => index * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

function rowsOf(pieces: Uint8Array[], cellOf: (text: string, cell: Attributes) => Cell): Iterable<SheetRow> {
  let row: SheetRow = { number: 0, cells: [] };
  let [cell, index]: [Attributes, number] = [{}, -1];
  return walk<SheetRow>(pieces, {
    open: (tag, attributes) => {
      if (tag === "row") [row, index] = [{ number: Number(attributes().r) || row.number + 1, cells: [] }, -1];
      if (tag !== "c") return undefined;
      cell = attributes();
      index = cell.r ? columnIndex(cell.r) : index + 1;
      return undefined;
    },
    close: (tag, text) => {
      if (tag === "c" && text) {
        if (index >= importLimits.columns) throw tooLarge(`${importLimits.columns} columns`);
        while (row.cells.length < index) row.cells.push("");
        row.cells[index] = cellOf(text, cell);
      }
      return tag === "row" ? row : undefined;
    },
  });
}

export function readXlsx(bytes: Uint8Array): Workbook {
  let files: Map<string, Uint8Array[]>;
  try {
    files = unzip(bytes, /^xl\/(worksheets\/|_rels\/)?[^/]+\.(xml|rels)$/);
  } catch (error) {
    throw error instanceof FileError ? error : damaged();
  }
  const book = elements(files.get("xl/workbook.xml"), "sheet", "workbookPr");
  const paths = new Map(
    elements(files.get("xl/_rels/workbook.xml.rels"), "Relationship").map((it) => [it.Id, it.Target]),
  );
  const strings = [
    ...walk(files.get("xl/sharedStrings.xml"), { close: (tag, text) => (tag === "si" ? detached(text) : undefined) }),
  ];
  files.delete("xl/sharedStrings.xml");
  const formats = formatsOf(files.get("xl/styles.xml"));
  const serialShift = book.some(({ date1904 }) => date1904 === "1" || date1904 === "true") ? serialOf1904 : 0;

  const cellOf = (text: string, { t: type = "n", s: style = "0" }: Attributes): Cell => {
    if (type === "b") return String(text === "1");
    if (type === "n" && Number.isFinite(Number(text)))
      return formatted(Number(text), formats[Number(style)] ?? "", serialShift);
    return (type === "s" ? (strings[Number(text)] ?? "") : detached(text)).replace(/\r\n?/g, "\n");
  };
  const sheets = book.flatMap((sheet) => {
    const relation = Object.entries(sheet).find(([name]) => name.endsWith(":id"))?.[1];
    const pieces = files.get(`xl/${paths.get(relation)?.replace(/^\/?xl\//, "")}`);
    return pieces && (sheet.state ?? "visible") === "visible"
      ? [{ name: unescaped(sheet.name ?? ""), rows: () => rowsOf(pieces, cellOf) }]
      : [];
  });
  if (!sheets.length) throw damaged();
  return { sheets, isText: false };
}
