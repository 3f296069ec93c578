// What credit notes have left of an invoice, and the lines that credit a part of that.
import { divideEach, scaled, sum } from "./decimals";
import { type InvoiceLine, invoiceLimits, taxKey, taxSetKey } from "./invoice-lines";
import type { Totals, Uncredited } from "./invoice-totals";

type Document = Pick<Totals<InvoiceLine>, "lines" | "tax_totals" | "total">;

export function uncreditedOf(invoice: Document, notes: readonly Document[]): Uncredited {
  const credited = notes.flatMap(({ tax_totals }) => tax_totals);
  return {
    total: notes.reduce((left, { total }) => left - total, invoice.total),
    tax_totals: invoice.tax_totals.map((charged) => {
      const same = credited.filter((tax) => taxKey(tax) === taxKey(charged));
      const leftOf = (field: "base" | "amount"): number =>
        same.reduce((left, tax) => left - tax[field], charged[field]);
      return { ...charged, base: leftOf("base"), amount: leftOf("amount") };
    }),
  };
}

export type CreditPart = Pick<InvoiceLine, "taxes" | "client_id" | "package_id" | "unit_price">;

function withTax({ net, taxes }: InvoiceLine): bigint {
  const rates = ["100", ...taxes.map(({ rate }) => rate)];
  return BigInt(net) * sum(rates.map((rate) => scaled(rate, invoiceLimits.percentPlaces)));
}

/** Spreads an amount with tax over what is left of each set of taxes, client and package. The parts add up to it. */
export function creditParts(invoice: Document, notes: readonly Document[], amount: number): CreditPart[] {
  const weighed = [
    ...invoice.lines.map((line) => ({ line, weight: withTax(line) })),
    ...notes.flatMap(({ lines }) => lines.map((line) => ({ line, weight: -withTax(line) }))),
  ];
  const groups = [
    ...Map.groupBy(weighed, ({ line }) => [taxSetKey(line.taxes), line.client_id, line.package_id].join()).values(),
  ];
  const left = groups.map((group) => sum(group.map(({ weight }) => weight)));
  // A last cent may be nothing but rounded tax.
  const weights = sum(left) > 0n ? left : left.map((_, index) => (index ? 0n : 1n));
  const shares = divideEach(
    weights.map((weight) => weight * BigInt(amount)),
    sum(weights),
  );
  const parts = groups.flatMap(([first], index) => {
    if (!first) return [];
    const { taxes, client_id, package_id } = first.line;
    return [{ taxes, client_id, package_id, unit_price: Number(shares[index]) }];
  });
  // The last note needs a line for each tax that has a cent left, also where nothing else is.
  const { total, tax_totals } = uncreditedOf(invoice, notes);
  const open = amount === total ? tax_totals.filter((tax) => tax.amount).map(taxKey) : [];
  const carried = parts.flatMap(({ taxes, unit_price }) => (unit_price ? taxes.map(taxKey) : []));
  const stranded = open.filter((key) => !carried.includes(key));
  return parts.filter(({ taxes, unit_price }) => unit_price || taxes.some((tax) => stranded.includes(taxKey(tax))));
}
