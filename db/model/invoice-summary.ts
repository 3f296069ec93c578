import { sum } from "./decimals";
import { formatDecimal, taxLabel } from "./invoice-lines";
import type { Pricing, Totals } from "./invoice-totals";

export interface SummaryRow {
  label: string;
  amount: number;
  /** Of a tax: the amount that it is worked out on. */
  base?: number;
}

/** The rows between an invoice's lines and its total, as the editor and the PDF show them. */
export function summaryRows(
  invoice: Totals & Pick<Pricing, "tax_inclusive" | "discount_percent">,
  locale?: string,
): SummaryRow[] {
  const { lines, tax_inclusive, discount_percent, tax_totals, tax_total, total } = invoice;
  const listed = Number(sum(lines.map(({ amount }) => BigInt(amount))));
  const discount = listed - (tax_inclusive ? total : total - tax_total);
  const discountLabel = discount_percent ? `Discount ${formatDecimal(discount_percent, locale)}%` : "Discount";
  const showsNet = tax_totals.length > 0 && (tax_inclusive || discount !== 0);
  return [
    ...(discount || !showsNet ? [{ label: "Subtotal", amount: listed }] : []),
    ...(discount ? [{ label: discountLabel, amount: -discount }] : []),
    ...(showsNet ? [{ label: "Total without tax", amount: total - tax_total }] : []),
    ...tax_totals.map((tax) => ({ label: taxLabel(tax, locale), amount: tax.amount, base: tax.base })),
  ];
}
