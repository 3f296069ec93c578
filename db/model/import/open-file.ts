import { chunksOf, decode, encodingOf } from "./decode";
import { readCsv } from "./read-csv";
import { readTrello } from "./read-trello";
import { readXlsx } from "./read-xlsx";
import { unreadable, type Workbook } from "./sheet";

/** Tells the kind of file by its content, since names and content types are often wrong. */
export function openFile(bytes: Uint8Array): Workbook {
  const signature = String.fromCharCode(...bytes.subarray(0, 4));
  if (signature === "PK\x03\x04") return readXlsx(bytes);
  if (signature === "\xd0\xcf\x11\xe0")
    throw unreadable("This is an old .xls workbook, or one with a password. Save it as .xlsx without one, or as CSV.");
  const encoding = encodingOf(bytes);
  const text = (): Iterable<string> => decode(chunksOf(bytes), encoding);
  const [start = ""] = text();
  const controls = start.slice(0, 1000).match(/[^\P{Cc}\t\r\n]/gu)?.length ?? 0;
  if (controls > 20 || /^(%PDF|.PNG|\s*<(\?xml|!doctype|html))/i.test(start))
    throw unreadable("This kind of file cannot be imported. Use CSV, TSV, XLSX or Trello's JSON.");
  return /^\s*(\{|\[\s*\{)/.test(start) ? readTrello(text()) : readCsv(text, start);
}
