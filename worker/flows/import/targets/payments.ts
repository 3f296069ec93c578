import { and, isNull } from "drizzle-orm";
import { dayAt } from "../../../../db/model/days";
import type { Row } from "../../../../db/model/import/fields";
import { type PaymentFields, paymentForm, paymentKey } from "../../../../db/model/import/targets/billing";
import type { Invoice } from "../../../../db/model/invoices";
import { limits } from "../../../../db/model/limits";
import type { Payment } from "../../../../db/model/payments";
import { invoices as invoiceTable, payments as table } from "../../../../db/schema/invoices";
import { draftPayment, payments } from "../../../invoices/payments";
import { isAmong } from "../../../lib/database";
import { rowsStillAre } from "../../../lib/rows";
import type { Book } from "../book";
import type { Target } from "../target";
import { create, leave, moneyText, readNumbered, readWhere, refusal } from "./billed";

type PaymentRow = Row<PaymentFields>;
type InvoiceOf = (row: PaymentRow) => Invoice | undefined;

/** The recorded payments under the keys that rows have: those that look alike are numbered from the second on. */
async function readRecorded(book: Book, invoices: Invoice[]): Promise<Map<string, Payment>> {
  const ids = invoices.map(({ id }) => id);
  const recorded = await readWhere(book, payments, and(isAmong(table.invoice_id, ids), isNull(table.deleted_at)));
  const alike = Map.groupBy(recorded, ({ invoice_name, date, amount }) => paymentKey(invoice_name, date, amount));
  return new Map(
    [...alike].flatMap(([key, same]) => same.map((payment, index) => [index ? `${key}#${index + 1}` : key, payment])),
  );
}

/** The rows, oldest first, that fit into what their invoice had been paid when it was imported. */
function countedAlready({ ctx }: Book, rows: PaymentRow[], invoiceOf: InvoiceOf): Set<PaymentRow> {
  const counted = new Set<PaymentRow>();
  const oldestFirst = rows.toSorted((a, b) => String(a.values.date).localeCompare(String(b.values.date)));
  for (const [invoice, own] of Map.groupBy(oldestFirst, invoiceOf)) {
    if (!invoice) continue;
    const importedOn = dayAt(new Date(invoice.created_at), ctx.workspace.time_zone);
    let left = invoice.paid_before_import;
    for (const row of own) {
      const { amount, date } = row.values;
      if (!amount || amount < 0 || amount > left || String(date) > importedOn) continue;
      left -= amount;
      counted.add(row);
    }
  }
  return counted;
}

export const paymentTarget: Target<PaymentFields> = {
  form: paymentForm,
  needs: "payment.create",
  resources: [payments],
  rowsPerStep: limits.bulk,
  prepare: async (book, rows) => {
    const numbered = await readNumbered(
      book,
      rows.map(({ values }) => values.invoice_name),
    );
    const invoiceOf: InvoiceOf = ({ values }) => numbered.find(values.invoice_name);
    const recorded = await readRecorded(book, numbered.all);
    const recordOf = ({ keys: [key = ""] }: PaymentRow): Payment | undefined => recorded.get(key);
    const unrecorded = rows.filter((row) => !recordOf(row));
    const counted = countedAlready(book, unrecorded, invoiceOf);
    // A payment that is recorded meanwhile may be one of these, so the step then runs again.
    const unchanged = rowsStillAre(invoiceTable, ["balance"], numbered.all);
    book.atEnd(() => ({ guards: unchanged.map((holds) => ({ name: "balance_unchanged", holds })) }));

    const balances = new Map<string, number>();
    return (row) => {
      const { invoice_name, currency, date, reference } = row.values;
      const [invoice, earlier, amount] = [invoiceOf(row), recordOf(row), row.values.amount ?? 0];
      if (!invoice) throw refusal(`No invoice has the number ${invoice_name}. Import the invoices first.`);
      if (currency !== invoice.currency) {
        const said = row.isCurrencyAssumed
          ? 'the row names no currency. Add a column "Currency"'
          : `this is ${currency}`;
        throw refusal(`${invoice.name} is in ${invoice.currency}, and ${said}.`);
      }
      if (earlier && reference && earlier.reference && reference !== earlier.reference)
        throw refusal(
          `${invoice.name} has a payment of this amount on this day, under another reference. If this is a further one, record it on the invoice.`,
        );
      if (earlier) return leave(book, payments, earlier);
      if (amount <= 0) throw refusal("A payment must be above zero. Record a refund on its invoice.");
      if (counted.has(row)) {
        const paid = moneyText(book, invoice.paid_before_import, invoice.currency);
        throw refusal(
          `${invoice.name} was imported with ${paid} paid, which may include this payment. If it is a further one, record it on the invoice.`,
        );
      }
      const balance = balances.get(invoice.id) ?? invoice.balance;
      const input = { invoice_id: invoice.id, amount, date: date ?? undefined, reference };
      create(book, draftPayment(book.ctx, { ...invoice, balance }, input));
      balances.set(invoice.id, balance - amount);
    };
  },
};
