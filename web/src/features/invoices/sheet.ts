// The part of a draft that the editor holds, and how it takes in what others have saved. No React and no I/O.
import type { InvoiceLine } from "../../../../db/model/invoice-lines";
import type { Invoice } from "../../../../db/model/invoices";
import { isSame } from "../../../../db/model/values";

const sheetFields = [
  "issue_date",
  "due_date",
  "payment_terms_days",
  "period_start",
  "period_end",
  "order_number",
  "note",
  "tax_inclusive",
  "discount_percent",
  "discount_amount",
] as const;

export type SheetLine = Omit<InvoiceLine, "amount" | "net">;
export type Sheet = Pick<Invoice, (typeof sheetFields)[number]> & { lines: SheetLine[] };

export function sheetOf(invoice: Invoice): Sheet {
  const lines = invoice.lines.map(({ amount: _amount, net: _net, ...line }) => line);
  return { ...Object.fromEntries(sheetFields.map((field) => [field, invoice[field]])), lines } as Sheet;
}

export function isBlank({ description, unit_price }: SheetLine): boolean {
  return !description.trim() && !unit_price;
}

/** A line that nothing was typed into stays in the editor, and never reaches the invoice. */
export function withoutBlanks(sheet: Sheet): Sheet {
  return { ...sheet, lines: sheet.lines.filter((line) => !isBlank(line)) };
}

export function changesOf(invoice: Invoice, sheet: Sheet): Partial<Sheet> {
  const stored = sheetOf(invoice);
  const wanted = Object.entries(withoutBlanks(sheet));
  return Object.fromEntries(wanted.filter(([field, value]) => !isSame(stored[field as keyof Sheet], value)));
}

export interface Merged {
  sheet: Sheet;
  /** The fields, and the ids of the lines, that both sides have changed in different ways. */
  clashes: string[];
}

/** Joins two sheets that both began as `base`, field by field. In a clash, the preferred side wins. */
export function merge(base: Sheet, mine: Sheet, theirs: Sheet, prefer: "mine" | "theirs" = "mine"): Merged {
  const clashes = new Set<string>();
  const pick = <Value>(name: string, was: Value, my: Value, their: Value): Value => {
    if (isSame(their, was) || isSame(their, my)) return my;
    if (isSame(my, was)) return their;
    clashes.add(name);
    return prefer === "mine" ? my : their;
  };

  const sides = [base, mine, theirs].map(({ lines }) => new Map(lines.map((line) => [line.id, line])));
  const lineOf = (id: string): SheetLine[] => {
    const [was, my, their] = sides.map((side) => side.get(id));
    if (!(was && my && their)) return [pick(id, was, my, their) ?? []].flat();
    const fields = Object.keys(my) as (keyof SheetLine)[];
    const line = Object.fromEntries(fields.map((field) => [field, pick(id, was[field], my[field], their[field])]));
    return [isSame(line, my) ? my : (line as SheetLine)];
  };
  const idsOf = ({ lines }: Sheet): string[] => lines.map(({ id }) => id);
  const followsTheirOrder = !isSame(idsOf(theirs), idsOf(base)) && isSame(idsOf(withoutBlanks(mine)), idsOf(base));
  const order = new Set((followsTheirOrder ? [theirs, mine] : [mine, theirs]).flatMap(idsOf));

  const values = sheetFields.map((field) => [field, pick(field, base[field], mine[field], theirs[field])]);
  const sheet = { ...Object.fromEntries(values), lines: [...order].flatMap(lineOf) } as Sheet;
  // An invoice has one discount, so a percentage of one side clashes with an amount of the other.
  if (!(sheet.discount_amount && sheet.discount_percent)) return { sheet, clashes: [...clashes] };
  const { discount_amount, discount_percent } = prefer === "mine" ? mine : theirs;
  return {
    sheet: { ...sheet, discount_amount, discount_percent },
    clashes: [...clashes.add(theirs.discount_amount ? "discount_amount" : "discount_percent")],
  };
}
