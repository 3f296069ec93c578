// From what people type to an invoice's figures, and back. A reader throws an error that says how to put the text right.
import { scaled, unscaled } from "../../../../db/model/decimals";
import { clockOf, hoursOf, type InvoiceLine, invoiceLimits } from "../../../../db/model/invoice-lines";
import type { Invoice } from "../../../../db/model/invoices";
import { limits } from "../../../../db/model/limits";
import { minorDigits, parseAmount, toDecimal } from "../../../../db/model/money";

type Locale = string | undefined;

function pointOf(locale: Locale): string {
  return (1.5).toLocaleString(locale).includes(",") ? "," : ".";
}

function writeDecimal(decimal: string | null, locale: Locale): string {
  return decimal?.replace(".", pointOf(locale)) ?? "";
}

/** Null also for "1,000" where the comma may part thousands. */
function readDecimal(typed: string, digits: number, places: number, locale: Locale): string | null {
  const pattern = new RegExp(`^(-?)(\\d{0,${digits}})(?:([.,])(\\d{0,${places}}))?$`);
  const [, sign = "", whole = "", point, fraction = ""] = pattern.exec(typed.replace(/\s/g, "")) ?? [];
  const isAmbiguous = point !== pointOf(locale) && fraction.length === 3 && Number(whole) > 0;
  return (whole || fraction) && !isAmbiguous ? unscaled(scaled(`${sign}0${whole}.${fraction}`, places), places) : null;
}

type Quantity = Pick<InvoiceLine, "quantity" | "unit">;

export function writeQuantity(line: Quantity, locale: Locale): string {
  return `${clockOf(line) ?? writeDecimal(line.quantity, locale)}${line.unit ? " h" : ""}`;
}

/** "1:30" and "1.5 h" are hours. */
export function readQuantity(typed: string, locale: Locale): Quantity {
  const figure = typed.trim().replace(/\s*h$/i, "");
  const [, sign, hours, minutes] = /^(-?)(\d{0,9}):([0-5]\d)$/.exec(figure) ?? [];
  if (minutes) return { quantity: hoursOf((sign ? -1 : 1) * (Number(hours) * 60 + Number(minutes))), unit: "hour" };
  const quantity = readDecimal(figure, 12, invoiceLimits.quantityPlaces, locale);
  if (quantity === null) throw new Error(`Enter a quantity such as ${writeDecimal("1.5", locale)}, or hours as 1:30.`);
  return { quantity, unit: figure === typed.trim() ? null : "hour" };
}

export function readPercent(typed: string, lowest: number, locale: Locale): string {
  const percent = readDecimal(typed.replace(/%\s*$/, ""), 3, invoiceLimits.percentPlaces, locale);
  if (percent === null || Number(percent) < lowest || Number(percent) > 100)
    throw new Error(`Enter a percentage from ${lowest} to 100.`);
  return percent;
}

export function readLineDiscount(typed: string, locale: Locale): string | null {
  const percent = typed.trim() ? readPercent(typed, 0, locale) : "0";
  return percent === "0" ? null : percent;
}

export function writePercent(percent: string | null, locale: Locale): string {
  return percent ? `${writeDecimal(percent, locale)}%` : "";
}

export function writePrice(amount: number, currency: string, locale: Locale): string {
  const [whole = "", fraction] = toDecimal(amount, currency).split(".");
  const grouped = whole.replace(/\B(?=(\d{3})+$)/g, pointOf(locale) === "." ? "," : "\u202f");
  return minorDigits(currency) ? `${grouped}${pointOf(locale)}${fraction}` : grouped;
}

export function readPrice(typed: string, currency: string, locale: Locale): number {
  const amount = typed.trim() ? parseAmount(typed.replace(/\p{Sc}/gu, ""), currency, locale) : 0;
  if (amount === null)
    throw new Error(`Enter an amount of ${currency}, such as ${writePrice(125_050, currency, locale)}.`);
  if (Math.abs(amount) > limits.amount) throw new Error("The amount is too large.");
  return amount;
}

type Discount = Pick<Invoice, "discount_percent" | "discount_amount">;

export function writeDiscount(
  { discount_amount, discount_percent }: Discount,
  currency: string,
  locale: Locale,
): string {
  return discount_amount ? writePrice(discount_amount, currency, locale) : writePercent(discount_percent, locale);
}

/** "10%" is a percentage, and "10" an amount. */
export function readDiscount(typed: string, currency: string, locale: Locale): Discount {
  if (typed.includes("%")) return { discount_percent: readLineDiscount(typed, locale), discount_amount: null };
  const amount = readPrice(typed, currency, locale);
  if (amount < 0) throw new Error("Enter the discount without a minus.");
  return { discount_percent: null, discount_amount: amount || null };
}

export function readTerms(typed: string): number {
  const days = /^\s*(\d{1,3})\s*(d|da|days?)?\s*$/i.exec(typed)?.[1];
  if (!days || Number(days) > invoiceLimits.termsDays) throw new Error(`Enter 0 to ${invoiceLimits.termsDays} days.`);
  return Number(days);
}
