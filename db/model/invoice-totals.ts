// The one place where an invoice is added up, for the server, the editor and the PDF. No Zod and no floats.
import { divide, divideEach, scaled, sum } from "./decimals";
import { type InvoiceLine, invoiceLimits, type Tax, type TaxTotal, taxKey, taxSetKey } from "./invoice-lines";
import { limits } from "./limits";

export type PricedLine = Pick<InvoiceLine, "quantity" | "unit_price" | "discount_percent" | "taxes">;

/** What the issued credit notes have left of an invoice. */
export interface Uncredited {
  total: number;
  tax_totals: TaxTotal[];
}

export interface Pricing<Line extends PricedLine = PricedLine> {
  lines: readonly Line[];
  tax_inclusive: boolean;
  discount_percent: string | null;
  discount_amount: number | null;
  uncredited?: Uncredited | null;
}

/** Always: subtotal − discount_total + tax_total = total. So the first two never hold tax. */
export interface Totals<Line extends PricedLine = PricedLine> {
  lines: (Line & Pick<InvoiceLine, "amount" | "net">)[];
  subtotal: number;
  discount_total: number;
  tax_totals: TaxTotal[];
  tax_total: number;
  total: number;
}

/** The figures make no invoice. `field` is the one to mend. */
export class TotalsError extends Error {
  readonly field: string;

  constructor(field: string, message: string) {
    super(message);
    this.field = field;
  }
}

const percent = (decimal: string | null): bigint => scaled(decimal ?? "0", invoiceLimits.percentPlaces);
const whole = percent("100");

function bounded(amount: bigint, field = "lines"): number {
  if (amount > limits.amount || amount < -limits.amount) throw new TotalsError(field, "The amount is too large.");
  return Number(amount);
}

function amountOf({ quantity, unit_price, discount_percent }: PricedLine): bigint {
  const exact = scaled(quantity, invoiceLimits.quantityPlaces) * BigInt(unit_price);
  return divide(exact * (whole - percent(discount_percent)), scaled("1", invoiceLimits.quantityPlaces) * whole);
}

interface Share {
  line: PricedLine;
  amount: bigint;
  /** The amount after the invoice's discount, and later without the tax that it includes. */
  net: bigint;
}

function discountOf({ discount_amount, discount_percent }: Pricing, listed: bigint): bigint {
  if (!discount_amount) return divide(listed * percent(discount_percent), whole);
  if (discount_amount > listed)
    throw new TotalsError("discount_amount", "The discount is more than the lines add up to.");
  return BigInt(discount_amount);
}

/** Lines with the same taxes take their parts one after another, so rounding moves at most one unit between rates. */
function spreadDiscount(shares: Share[], discount: bigint, listed: bigint): void {
  if (!discount) return;
  const byTaxes = [...Map.groupBy(shares, ({ line }) => taxSetKey(line.taxes)).values()].flat();
  const parts = divideEach(
    byTaxes.map(({ amount }) => amount * discount),
    listed,
  );
  for (const [index, share] of byTaxes.entries()) share.net -= parts[index] ?? 0n;
}

/** A line's price, where its amount without tax is 100%. */
function priceLevel({ taxes }: PricedLine, isInclusive: boolean): bigint {
  const level = isInclusive ? whole + sum(taxes.map(({ rate }) => percent(rate))) : whole;
  if (level <= 0n) throw new TotalsError("lines", "A price cannot include taxes of −100% or less.");
  return level;
}

interface Levy {
  tax: Tax;
  payers: Share[];
  /** Each payer's part. Together they are the tax on the sum of the lines, rounded once. */
  parts: bigint[];
}

function leviesOn(shares: Share[], isInclusive: boolean): Levy[] {
  const taxes = new Map(shares.flatMap(({ line }) => line.taxes.map((tax) => [taxKey(tax), tax] as const)));
  if (taxes.size > invoiceLimits.taxRates)
    throw new TotalsError("lines", `Use at most ${invoiceLimits.taxRates} different taxes on an invoice.`);
  return [...taxes].map(([key, tax]) => {
    const payers = shares.filter(({ line }) => line.taxes.some((other) => taxKey(other) === key));
    const levels = payers.map(({ line }) => priceLevel(line, isInclusive));
    const common = [...new Set(levels)].reduce((product, level) => product * level, 1n);
    const exact = payers.map(({ net }, index) => net * percent(tax.rate) * (common / (levels[index] ?? 1n)));
    return { tax, payers, parts: divideEach(exact, common) };
  });
}

/**
 * The credit note that takes all that is left of an invoice also takes exactly the tax that is left.
 * Rounding each note by itself could credit a cent more or less than was charged.
 */
function closeCredits(levies: Levy[], charged: bigint, { uncredited, tax_inclusive }: Pricing): void {
  if (!uncredited) return;
  const taxLeft = sum(uncredited.tax_totals.map(({ amount }) => BigInt(amount)));
  if (charged !== BigInt(uncredited.total) - (tax_inclusive ? 0n : taxLeft)) return;
  const left = new Map(uncredited.tax_totals.map((tax) => [taxKey(tax), BigInt(tax.amount)]));
  for (const { tax, parts } of levies) {
    const drift = (left.get(taxKey(tax)) ?? sum(parts)) - sum(parts);
    if (drift >= -maxDrift && drift <= maxDrift) parts[0] = (parts[0] ?? 0n) + drift;
  }
}

/** More than this is no rounding: the note's lines have other taxes than the invoice's had. */
const maxDrift = 10n;

/** Throws a `TotalsError` for an amount that is too large, or a discount above the lines. */
export function totalsOf<Line extends PricedLine>(pricing: Pricing<Line>): Totals<Line> {
  const { tax_inclusive } = pricing;
  const shares = pricing.lines.map((line, index) => {
    const amount = amountOf(line);
    bounded(amount, `lines.${index}.quantity`);
    return { line, amount, net: amount };
  });
  const listed = sum(shares.map(({ amount }) => amount));
  const discount = discountOf(pricing, listed);
  const includedInListed = tax_inclusive && discount ? sum(leviesOn(shares, true).flatMap(({ parts }) => parts)) : 0n;
  spreadDiscount(shares, discount, listed);

  const levies = leviesOn(shares, tax_inclusive);
  closeCredits(levies, listed - discount, pricing);
  for (const { payers, parts } of tax_inclusive ? levies : [])
    for (const [index, share] of payers.entries()) share.net -= parts[index] ?? 0n;

  const net = sum(shares.map((share) => share.net));
  const taxTotal = sum(levies.flatMap(({ parts }) => parts));
  const subtotal = discount ? listed - includedInListed : net;
  bounded(listed);
  return {
    lines: shares.map((share) => ({ ...share.line, amount: Number(share.amount), net: bounded(share.net) })),
    subtotal: bounded(subtotal),
    discount_total: bounded(subtotal - net),
    tax_totals: levies.map(({ tax: { name, rate }, payers, parts }) => ({
      name,
      rate,
      base: bounded(sum(payers.map((share) => share.net))),
      amount: bounded(sum(parts)),
    })),
    tax_total: bounded(taxTotal),
    total: bounded(net + taxTotal),
  };
}
