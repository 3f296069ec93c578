import { flushSync } from "react-dom";
import { invoiceLimits } from "../../../../db/model/invoice-lines";
import { newId } from "../../data/writes";
import { notify } from "../../ui/toast";
import { focusInput } from "./draft-input";
import { edit } from "./draft-saving";
import type { Draft } from "./draft-state";
import { isBlank, type SheetLine } from "./sheet";

function linesOf(draft: Draft): SheetLine[] {
  return draft.get().sheet.lines;
}

/** A new line has the taxes of the last one, or else the client's. */
export function blankLine(draft: Draft): SheetLine {
  const { default_taxes, client_id } = draft.get().basis;
  const last = linesOf(draft).at(-1);
  // The fields stand in the order of a stored line, as the two are compared as JSON.
  return {
    id: newId(),
    description: "",
    quantity: "1",
    unit: null,
    unit_price: 0,
    discount_percent: null,
    taxes: last?.taxes ?? default_taxes,
    client_id: last?.client_id ?? client_id,
    package_id: null,
  };
}

export function editLine(draft: Draft, id: string, values: Partial<SheetLine>): void {
  edit(draft, { lines: linesOf(draft).map((line) => (line.id === id ? { ...line, ...values } : line)) });
}

export function insertLine(draft: Draft, line = blankLine(draft), index = linesOf(draft).length): void {
  if (linesOf(draft).some(({ id }) => id === line.id)) return;
  if (linesOf(draft).length >= invoiceLimits.lines) {
    notify.error(`An invoice has at most ${invoiceLimits.lines} lines.`);
    return;
  }
  flushSync(() => edit(draft, { lines: linesOf(draft).toSpliced(index, 0, line) }));
  focusInput(`${line.id}.description`);
}

/** Goes to the line below, or to a new one. */
export function nextLine(draft: Draft, index: number): void {
  const [line, next] = linesOf(draft).slice(index);
  const target = next ?? (line && isBlank(line) ? line : undefined);
  if (target) focusInput(`${target.id}.description`);
  else insertLine(draft);
}

export function removeLine(draft: Draft, index: number): void {
  const lines = linesOf(draft);
  const [line, neighbour] = [lines[index], lines[index - 1] ?? lines[index + 1]];
  if (!line) return;
  edit(draft, { lines: lines.toSpliced(index, 1) });
  if (neighbour) focusInput(`${neighbour.id}.description`);
  if (!isBlank(line)) notify.undoable("Line removed", () => insertLine(draft, line, index));
}

export function moveLine(draft: Draft, from: number, to: number): void {
  const lines = linesOf(draft);
  const line = lines[from];
  if (line && lines[to]) edit(draft, { lines: lines.toSpliced(from, 1).toSpliced(to, 0, line) });
}
