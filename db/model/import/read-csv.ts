import Papa from "papaparse";
import { detached, type SheetRow, unreadable, type Workbook } from "./sheet";

const separators = [",", ";", "\t", "|"];
const maxRowLength = 2_000_000;

/** Revel's own export keeps its cells' line ends as they are. */
const ownExport = /^id,name,user_id,[^\r\n]*\r\n/;

function* withPlainLineEnds(pieces: Iterable<string>): Generator<string> {
  let wasReturn = false;
  for (const piece of pieces) {
    yield (wasReturn ? piece.replace(/^\n/, "") : piece).replace(/\r\n?/g, "\n");
    if (piece) wasReturn = piece.endsWith("\r");
  }
}

/** Papa Parse sees a quote only right after the separator, so spaces between the two are dropped. */
function* withoutPadding(pieces: Iterable<string>, separator: string): Generator<string> {
  let [isQuoted, previous, held] = [false, "\n", ""];
  for (const piece of pieces) {
    const parts = (held + piece).split('"');
    for (const [index, part] of parts.entries()) {
      let end = part.length;
      while (!isQuoted && part[end - 1] === " ") end--;
      previous = part[end - 1] ?? previous;
      const isLast = index === parts.length - 1;
      const opens: boolean = !isQuoted && [separator, "\n", '"'].includes(previous);
      // The next piece may begin with the quote.
      if (isLast) held = opens ? part.slice(end, end + 1) : "";
      if (opens) parts[index] = part.slice(0, end);
      if (!isLast) [isQuoted, previous] = [opens, isQuoted ? '"' : "x"];
    }
    yield parts.join('"');
  }
}

function brokenQuote(row: number): Error {
  return unreadable(
    `A quote in row ${row} is not closed, or stands inside a quoted value, where it must be written as "".`,
  );
}

function* parse(pieces: Iterable<string>, delimiter: string, newline: "\n" | "\r\n"): Generator<SheetRow> {
  let rest = "";
  let number = 0;
  function* take(hasMore: boolean): Generator<SheetRow> {
    const { data, errors, meta }: Papa.ParseResult<string[]> = new Papa.Parser({ delimiter, newline }).parse(
      rest,
      0,
      hasMore,
    );
    for (const [index, cells] of detached(data).entries()) {
      // Papa Parse would go on, and silently join the next rows to this cell.
      if (errors[0]?.row === index) throw brokenQuote(number + 1);
      yield { number: ++number, cells };
    }
    rest = rest.slice(meta.cursor);
    if (rest.length > maxRowLength) throw unreadable(`Row ${number + 1} does not end. Check its quotes.`);
  }
  for (const piece of pieces) {
    rest += piece;
    yield* take(true);
  }
  rest = rest.replace(/" +$/, '"');
  yield* take(false);
}

function* withoutStart(pieces: Iterable<string>, length: number): Generator<string> {
  let left = length;
  for (const piece of pieces) {
    yield piece.slice(left);
    left = 0;
  }
}

export function readCsv(text: () => Iterable<string>, start: string): Workbook {
  const [sepLine = "", declared] = /^"?sep=(.)"?[^\r\n]*(?:\r\n?|\n)/i.exec(start) ?? [];
  const rowsBy = (separator: string): Iterable<SheetRow> =>
    ownExport.test(start)
      ? parse(text(), separator, "\r\n")
      : parse(withoutPadding(withPlainLineEnds(withoutStart(text(), sepLine.length)), separator), separator, "\n");
  const likely = declared ? [declared] : separators.filter((separator) => start.includes(separator));
  // A list with one column has no separator, whatever its values hold.
  const sheets = [...(declared ? [] : ["\x1f"]), ...likely].map((separator) => ({ rows: () => rowsBy(separator) }));
  return { sheets, isText: true };
}
