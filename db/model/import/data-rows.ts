// Tells a table's data from its titles, units, totals, repeated headers and footer.
import { fold } from "../search-text";
import { filledOf, type Sheet, type SheetRow } from "./sheet";

const longestFooter = 40;

const totalWord =
  /^(grand |sub-?|sous-|zwischen|gesamt)?(totals?|totale|totaux|totales|totaal|totalt|sum|summe|summa|suma|somme|soma|som|gesamt|insgesamt|razem|celkem|yhteensa|osszesen|lacznie|i alt)( (general|generale|geral))?:?$/;
const footerWords =
  /^(©|\(c\)|#|```|(copyright|confidential|vertraulich|exported|generated|printed|exportiert|erstellt am|exporte|genere|exportado|generado|gerado|esportato|generato|geexporteerd|wyeksportowano|exporterad|eksporteret|eksportert|end of) |(page|seite|pagina|strona|sida|side) \d|(source|quelle|stand|total|count|anzahl|summe) ?:|\d+ (records?|rows?|results?|items?|eintrage|zeilen|lignes|registros|righe)\b)/;

function isTotal([label = "", ...figures]: string[]): boolean {
  const hasOnlyFigures = figures.every((cell) => /^\D{0,4}[\d\s.,'’]+\D{0,4}$/.test(cell) && !/^(\+|0\d)/.test(cell));
  return label.length < 30 && totalWord.test(fold(label)) && hasOnlyFigures;
}

function isUnits(filled: string[]): boolean {
  return filled.every((cell) => /^[([].{1,12}[)\]]$|^[\p{Sc}%-]$/u.test(cell));
}

function isFooterText(text: string): boolean {
  return isTotal([text]) || footerWords.test(`${fold(text.slice(0, 60))} `);
}

/** The rows from `firstRow` on. `leaveOut` hears of the others that hold anything. */
export function* dataRows(
  sheet: Sheet,
  header: SheetRow,
  firstRow: number,
  leaveOut: (row: SheetRow) => void,
): Generator<SheetRow> {
  const titles = filledOf(header).map((title) => title.toLowerCase());
  const isHeader = (filled: string[]): boolean =>
    firstRow > header.number &&
    filled.length === titles.length &&
    filled.every((cell, index) => cell.toLowerCase() === titles[index]);
  // Rows of one cell that are data only if data follows: before a header they are a title, and at the end a footer.
  let doubtful: SheetRow[] = [];
  let isFooter = false;
  let last: SheetRow | undefined;
  for (const row of sheet.rows()) {
    const filled = filledOf(row);
    const [first = "", second] = filled;
    if (!first || (row.number === header.number && row.number < firstRow)) continue;
    if (row.number < firstRow || (!last && isUnits(filled)) || (second && isTotal(filled))) {
      leaveOut(row);
    } else if (isHeader(filled)) {
      for (const title of [...doubtful.splice(0), row]) leaveOut(title);
    } else {
      const isApart =
        !second &&
        last !== undefined &&
        filledOf(last).length > 1 &&
        (row.number > last.number + 1 || row.cells.length < last.cells.length - 1);
      const looksLikeFooter =
        !second && (isFooterText(first) || (isApart && first.includes(" ") && /[\d:.]/.test(first)));
      if ((isApart || looksLikeFooter) && doubtful.length < longestFooter) {
        isFooter = looksLikeFooter || (isFooter && doubtful.length > 0);
        doubtful.push(row);
        continue;
      }
      yield* doubtful;
      yield row;
      [doubtful, last] = [[], row];
    }
  }
  if (isFooter) for (const row of doubtful) leaveOut(row);
  else yield* doubtful;
}
