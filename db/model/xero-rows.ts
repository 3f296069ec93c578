// Invoice lines in the layout of Xero's sales invoice template. Amounts are without tax, and add up to ours exactly.
import type { Day } from "./days";
import { divideEach, scaled, sum } from "./decimals";
import type { PrintedInvoice } from "./invoice-documents";
import { formatQuantity, invoiceLimits, type Tax, taxKey } from "./invoice-lines";
import { toDecimal } from "./money";
import type { XeroSettings } from "./xero";

export const xeroColumns = [
  "*ContactName",
  "EmailAddress",
  "POAddressLine1",
  "POAddressLine2",
  "POAddressLine3",
  "POAddressLine4",
  "POCity",
  "PORegion",
  "POPostalCode",
  "POCountry",
  "*InvoiceNumber",
  "Reference",
  "*InvoiceDate",
  "*DueDate",
  "Total",
  "InventoryItemCode",
  "*Description",
  "*Quantity",
  "*UnitAmount",
  "Discount",
  "*AccountCode",
  "*TaxType",
  "TaxAmount",
  "TrackingName1",
  "TrackingOption1",
  "TrackingName2",
  "TrackingOption2",
  "Currency",
  "BrandingTheme",
] as const;

type XeroRow = Partial<Record<(typeof xeroColumns)[number], string | null>>;
type Line = PrintedInvoice["lines"][number];

/** Xero gives a line one tax rate, so each combination of ours is mapped as a whole. */
export function taxesName(taxes: readonly Tax[]): string {
  return taxes.map(({ name, rate }) => `${name} ${rate}%`).join(" + ");
}

function taxTypeOf(taxes: readonly Tax[], { untaxed_type, tax_types }: XeroSettings): string {
  if (!taxes.length) return untaxed_type;
  const inAnyOrder = (name: string): string => name.toLowerCase().replace(/\s/g, "").split("+").sort().join();
  const name = taxesName(taxes);
  return tax_types.find((type) => inAnyOrder(type.taxes) === inAnyOrder(name))?.tax_type ?? name;
}

/** Each rate was rounded once for the whole invoice. Its largest line takes what rounding leaves over. */
function taxOfLines({ lines, tax_totals }: PrintedInvoice): Map<Line, bigint> {
  const percent = (rate: string): bigint => scaled(rate, invoiceLimits.percentPlaces);
  const taxOf = new Map<Line, bigint>();
  for (const total of tax_totals) {
    const payers = lines
      .filter(({ taxes }) => taxes.some((tax) => taxKey(tax) === taxKey(total)))
      .toSorted((one, other) => Math.abs(other.net) - Math.abs(one.net));
    const parts = divideEach(
      payers.map(({ net }) => BigInt(net) * percent(total.rate)),
      percent("100"),
    );
    parts[0] = (parts[0] ?? 0n) + BigInt(total.amount) - sum(parts);
    for (const [index, line] of payers.entries()) taxOf.set(line, (taxOf.get(line) ?? 0n) + (parts[index] ?? 0n));
  }
  return taxOf;
}

/** The price that gives the line's share exactly, if there is one with a quantity of at most two decimals. */
function exactPrice({ quantity, net }: Line): number | undefined {
  if (/\.\d{3}/.test(quantity) || Number(quantity) <= 0) return undefined;
  const [share, hundredths] = [BigInt(net) * 100n, scaled(quantity, 2)];
  const price = Number(share / hundredths);
  return share % hundredths === 0n && Number.isSafeInteger(price) ? price : undefined;
}

function xeroDay(day: Day | null, order: XeroSettings["date_order"]): string {
  return (day ?? "").replace(/(\d+)-(\d+)-(\d+)/, order === "dmy" ? "$3/$2/$1" : "$2/$3/$1");
}

/** A credit note's amounts are negative, which is how Xero tells one from an invoice. */
export function xeroRowsOf(invoice: PrintedInvoice, settings: XeroSettings): XeroRow[] {
  const { currency, parties, issue_date } = invoice;
  const signed = (amount: number): string => toDecimal(invoice.kind === "credit_note" ? -amount : amount, currency);
  const address = parties.buyer.address.split(/\s*\n\s*/).filter(Boolean);
  const taxOf = taxOfLines(invoice);
  return invoice.lines.map((line) => {
    const price = exactPrice(line);
    return {
      "*ContactName": parties.buyer.name,
      EmailAddress: parties.buyer.email,
      POAddressLine1: address[0],
      POAddressLine2: address[1],
      POAddressLine3: address[2],
      POAddressLine4: address.slice(3).join(", "),
      "*InvoiceNumber": invoice.number,
      Reference: invoice.credited_invoice_name ?? invoice.order_number,
      "*InvoiceDate": xeroDay(issue_date, settings.date_order),
      "*DueDate": xeroDay(invoice.due_date ?? issue_date, settings.date_order),
      Total: signed(invoice.total),
      "*Description":
        price === undefined ? `${line.description} (quantity ${formatQuantity(line, "en")})` : line.description,
      "*Quantity": price === undefined ? "1" : line.quantity,
      "*UnitAmount": signed(price ?? line.net),
      "*AccountCode": settings.account_code,
      "*TaxType": taxTypeOf(line.taxes, settings),
      TaxAmount: signed(Number(taxOf.get(line) ?? 0n)),
      Currency: currency,
    };
  });
}
