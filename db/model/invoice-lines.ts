// No Zod here: the editor works out totals with the same rules as the server.
import { divide, scaled, unscaled } from "./decimals";

export const invoiceLimits = {
  lines: 500,
  descriptionLength: 2000,
  /** Of all descriptions together, which keeps an invoice and its history within a row of D1. */
  textLength: 150_000,
  taxesPerLine: 5,
  taxNameLength: 40,
  taxRates: 30,
  /** Enough for any number of minutes to give the exact amount at any hourly rate. */
  quantityPlaces: 18,
  percentPlaces: 4,
  termsDays: 365,
  recipients: 10,
} as const;

export interface Tax {
  name: string;
  /** In percent, as a decimal. A withholding is negative. */
  rate: string;
}

export interface InvoiceLine {
  id: string;
  description: string;
  quantity: string;
  /** Hours are shown as h:mm. */
  unit: "hour" | null;
  unit_price: number;
  discount_percent: string | null;
  taxes: Tax[];
  /** Whom the work was for, which differs from the invoice's client when that pays for another. */
  client_id: string | null;
  package_id: string | null;
  /** As printed: quantity times price, less the line's discount. */
  amount: number;
  /** Its share of the invoice after every discount and without tax. The shares add up to total less tax. */
  net: number;
}

export interface TaxTotal extends Tax {
  base: number;
  amount: number;
}

export interface InvoiceParty {
  name: string;
  /** Lines of text. */
  address: string;
  tax_id: string | null;
  email: string | null;
}

export interface InvoiceParties {
  seller: InvoiceParty & { logo_id: string | null };
  buyer: InvoiceParty;
  payment_instructions: string;
  payment_link: string | null;
  footer: string;
  /** How amounts and days are written. */
  locale: string;
}

/** Taxes with one key are one rate. Two names at one percentage, such as CGST and SGST, are two. */
export function taxKey({ name, rate }: Tax): string {
  return `${scaled(rate, invoiceLimits.percentPlaces)} ${name}`;
}

export function taxSetKey(taxes: readonly Tax[]): string {
  return taxes.map(taxKey).sort().join("\n");
}

/** Every digit of a stored quantity or percentage, as the locale writes it. */
export function formatDecimal(decimal: string, locale?: string): string {
  return new Intl.NumberFormat(locale, { maximumFractionDigits: invoiceLimits.quantityPlaces }).format(
    decimal as `${number}`,
  );
}

export function taxLabel({ name, rate }: Tax, locale?: string): string {
  return `${name} ${formatDecimal(rate, locale)}%`;
}

const hour = 10n ** BigInt(invoiceLimits.quantityPlaces);

/** Minutes as a quantity of hours. It rounds away from zero, so an amount of exactly half a cent still rounds so. */
export function hoursOf(minutes: number): string {
  return unscaled((BigInt(minutes) * hour + (minutes < 0 ? -59n : 59n)) / 60n, invoiceLimits.quantityPlaces);
}

/** "1:10" for hours that are whole minutes, and null for any other line. */
export function clockOf({ quantity, unit }: Pick<InvoiceLine, "quantity" | "unit">): string | null {
  if (unit !== "hour") return null;
  const exact = scaled(quantity, invoiceLimits.quantityPlaces);
  const minutes = Number(divide(exact * 60n, hour));
  if (scaled(hoursOf(minutes), invoiceLimits.quantityPlaces) !== exact) return null;
  const whole = Math.abs(minutes);
  return `${minutes < 0 ? "-" : ""}${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

export function formatQuantity(line: Pick<InvoiceLine, "quantity" | "unit">, locale?: string): string {
  return `${clockOf(line) ?? formatDecimal(line.quantity, locale)}${line.unit === "hour" ? " h" : ""}`;
}
