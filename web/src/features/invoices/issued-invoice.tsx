import type { ReactElement } from "react";
import { formatQuantity, type InvoiceLine } from "../../../../db/model/invoice-lines";
import type { Invoice } from "../../../../db/model/invoices";
import { formatAmount, formatDay, locale } from "../../ui/format";
import { Paper, PaperPart, PartyLines, Sum, Sums } from "./paper";
import { taxesText } from "./tax-choices";
import { writePercent } from "./typed-figures";

function Facts({ invoice }: { invoice: Invoice }): ReactElement {
  const { issue_date, due_date, period_start, period_end, order_number, tax_inclusive, tax_totals } = invoice;
  const facts = Object.entries({
    Date: issue_date && formatDay(issue_date),
    "Due date": due_date && formatDay(due_date),
    Period: [period_start, period_end].flatMap((day) => (day ? formatDay(day) : [])).join(" – "),
    "Order number": order_number,
    Prices: tax_inclusive && tax_totals.length > 0 && "Include tax",
  });
  return (
    <dl className="flex flex-wrap gap-x-10 gap-y-3">
      {facts.map(
        ([label, value]) =>
          value && (
            <div key={label} className="min-w-0">
              <dt className="font-medium text-muted text-xs">{label}</dt>
              <dd className="mt-1 wrap-anywhere">{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

function Lines({ invoice: { lines, currency } }: { invoice: Invoice }): ReactElement {
  const quantityOf = (line: InvoiceLine): string => formatQuantity(line, locale.get());
  const priceOf = (line: InvoiceLine): string => formatAmount(line.unit_price, currency);
  const discountOf = (line: InvoiceLine): string => writePercent(line.discount_percent, locale.get());
  const taxOf = ({ taxes }: InvoiceLine): string => (taxes.length ? taxesText(taxes) : "");
  const columns = Object.entries({ Quantity: quantityOf, Price: priceOf, Discount: discountOf, Tax: taxOf }).filter(
    ([, textOf]) => lines.some(textOf),
  );
  const detail = "pl-6 text-right @max-2xl:hidden";
  return (
    <table aria-label="Lines" className="w-full">
      <thead className="text-muted text-xs">
        <tr className="border-b *:pb-1.5 *:font-medium">
          <th className="w-full text-left">Description</th>
          {columns.map(([label]) => (
            <th key={label} className={detail}>
              {label}
            </th>
          ))}
          <th className="pl-6 text-right">Amount</th>
        </tr>
      </thead>
      <tbody>
        {lines.map((line) => (
          <tr key={line.id} className="border-b align-top *:py-2.5">
            <td className="whitespace-pre-wrap wrap-anywhere">
              {line.description}
              <p className="text-muted text-xs @2xl:hidden">
                {[`${quantityOf(line)} × ${priceOf(line)}`, discountOf(line) && `${discountOf(line)} off`, taxOf(line)]
                  .filter(Boolean)
                  .join(" · ")}
              </p>
            </td>
            {columns.map(([label, textOf]) => (
              <td key={label} className={`${detail} whitespace-pre tabular-nums`}>
                {label === "Tax" ? line.taxes.map((tax) => taxesText([tax])).join("\n") : textOf(line)}
              </td>
            ))}
            <td className="whitespace-nowrap pl-6 text-right font-medium tabular-nums">
              {formatAmount(line.amount, currency)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The invoice as it was issued, and what has been settled of it since. */
export function IssuedInvoice({ invoice }: { invoice: Invoice }): ReactElement {
  const { parties, client_name, currency, paid_total, credited_total, balance, note, kind } = invoice;
  const texts = Object.entries({ Note: note, "How to pay": kind === "invoice" && parties?.payment_instructions });
  return (
    <Paper label={invoice.name}>
      <div className="grid gap-x-3 gap-y-5 @lg:grid-cols-2">
        <PaperPart title="Bill to">
          <PartyLines party={parties?.buyer ?? { name: client_name ?? "" }} />
        </PaperPart>
        {parties && (
          <div className="min-w-0">
            <PaperPart title="From">
              <PartyLines party={parties.seller} />
            </PaperPart>
          </div>
        )}
      </div>
      <Facts invoice={invoice} />
      <Lines invoice={invoice} />
      <div className="grid gap-x-10 gap-y-5 @2xl:grid-cols-[minmax(0,1fr)_18rem]">
        <div className="flex flex-col gap-4 @max-2xl:order-last">
          {texts.map(
            ([title, text]) =>
              text && (
                <PaperPart key={title} title={title}>
                  <p className="whitespace-pre-wrap wrap-anywhere">{text}</p>
                </PaperPart>
              ),
          )}
        </div>
        <Sums figures={invoice} currency={currency}>
          {paid_total > 0 && <Sum label="Paid" amount={formatAmount(-paid_total, currency)} />}
          {credited_total > 0 && <Sum label="Credited" amount={formatAmount(-credited_total, currency)} />}
          {paid_total + credited_total > 0 && (
            <Sum label="Balance due" amount={formatAmount(balance, currency)} isStrong />
          )}
        </Sums>
      </div>
    </Paper>
  );
}
