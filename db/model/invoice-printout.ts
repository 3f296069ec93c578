// An invoice in words, the same for its PDF, its mail and the client's page. No Zod here.
import type { Day } from "./days";
import type { PrintedInvoice } from "./invoice-documents";
import { formatDecimal, formatQuantity, type InvoiceParty, taxLabel } from "./invoice-lines";
import { summaryRows } from "./invoice-summary";
import { formatMoney } from "./money";
import { invoiceKinds } from "./vocabulary";

export interface PrintedRow {
  label: string;
  value: string;
}

export interface PrintedLine {
  description: string;
  /** Its discount, and its taxes where the lines differ in them. */
  remarks: string;
  quantity: string;
  unit_price: string;
  amount: string;
}

export interface Printout {
  /** "Invoice", "Draft credit note". */
  heading: string;
  /** With the number. */
  title: string;
  facts: PrintedRow[];
  lines: PrintedLine[];
  summary: PrintedRow[];
  total: PrintedRow;
}

export function printedDay(day: Day, locale: string): string {
  return new Date(day).toLocaleDateString(locale, { dateStyle: "medium", timeZone: "UTC" });
}

/** What stands below a party's name. */
export function partyDetails({ address, tax_id, email }: InvoiceParty): string {
  return [address.trim(), tax_id && `Tax ID ${tax_id}`, email].filter(Boolean).join("\n");
}

export function pdfName({ kind, number }: Pick<PrintedInvoice, "kind" | "number">): string {
  const name = `${invoiceKinds[kind]} ${number ?? "draft"}`;
  return `${name.replace(/[^\w.]+/g, "-").replace(/-$/, "")}.pdf`;
}

/** Each East Asian character can take 5 kB to lay out, and a worker has 128 MB. */
const maxEastAsianCharacters = 8000;

/** The descriptions for a PDF that could not hold them whole, or null if it can. */
export function shortenedDescriptions(lines: readonly { description: string }[]): string[] | null {
  const counts = lines.map(({ description }) => description.match(/[\u2e80-\u{10ffff}]/gu)?.length ?? 0);
  if (counts.reduce((total, count) => total + count, 0) <= maxEastAsianCharacters) return null;
  const share = Math.floor(maxEastAsianCharacters / counts.filter(Boolean).length);
  return lines.map(({ description }, index) =>
    (counts[index] ?? 0) > share ? `${[...description].slice(0, share).join("")}…` : description,
  );
}

function factsOf(invoice: PrintedInvoice): PrintedRow[] {
  const [issued, due, start, end] = [
    invoice.issue_date,
    invoice.due_date,
    invoice.period_start,
    invoice.period_end,
  ].map((day) => day && printedDay(day, invoice.parties.locale));
  return Object.entries({
    Date: issued,
    "Due date": due,
    Period: start && end ? `${start} – ${end}` : (start && `From ${start}`) || (end && `Until ${end}`),
    "Credits invoice": invoice.credited_invoice_name,
    "Order number": invoice.order_number,
  }).flatMap(([label, value]) => (value ? [{ label, value }] : []));
}

export function printoutOf(invoice: PrintedInvoice): Printout {
  const { kind, number, currency, lines, tax_totals } = invoice;
  const { locale } = invoice.parties;
  const money = (amount: number): string => formatMoney(amount, currency, locale);
  const heading = number ? invoiceKinds[kind] : `Draft ${invoiceKinds[kind].toLowerCase()}`;
  const taxesDiffer = lines.some(({ taxes }) => taxes.length !== tax_totals.length);
  const taxRemarks = ({ taxes }: (typeof lines)[number]): string[] =>
    taxes.length ? taxes.map((tax) => taxLabel(tax, locale)) : ["No tax"];
  return {
    heading,
    title: number ? `${heading} ${number}` : heading,
    facts: factsOf(invoice),
    lines: lines.map((line) => ({
      description: line.description,
      remarks: [
        ...(Number(line.discount_percent) ? [`${formatDecimal(line.discount_percent ?? "0", locale)}% off`] : []),
        ...(taxesDiffer ? taxRemarks(line) : []),
      ].join(" · "),
      quantity: formatQuantity(line, locale),
      unit_price: money(line.unit_price),
      amount: money(line.amount),
    })),
    summary: summaryRows(invoice, locale).map(({ label, amount, base }) => ({
      label: taxesDiffer && base !== undefined ? `${label} on ${money(base)}` : label,
      value: money(amount),
    })),
    // "$" alone is the sign of some twenty currencies.
    total: { label: `${kind === "invoice" ? "Total" : "Total credit"} (${currency})`, value: money(invoice.total) },
  };
}
