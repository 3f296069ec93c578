import type { Row } from "../../../../db/model/import/fields";
import { refuse } from "../../../../db/model/import/read-file";
import { standingOf } from "../../../../db/model/import/targets/balances";
import { type InvoiceFields, invoiceForm, numberKey } from "../../../../db/model/import/targets/billing";
import type { Invoice } from "../../../../db/model/invoices";
import { limits } from "../../../../db/model/limits";
import { clients } from "../../../clients/clients";
import { readBillingSettings } from "../../../invoices/billing-settings";
import {
  draftImportedInvoice,
  eraseImportedInvoices,
  type ImportedInvoice,
  importedInvoices,
} from "../../../invoices/imported-invoices";
import type { Book } from "../book";
import type { Target } from "../target";
import { create, holdClients, leave, linkClient, moneyText, readNumbered, refusal, wantedClient } from "./billed";
import { clientMatcher } from "./links";

type InvoiceRow = Row<InvoiceFields>;

/** Why the row is not what Revel has under its number. */
function differenceOf(book: Book, row: InvoiceRow, stored: Invoice): string | undefined {
  const { number, total, balance, currency, client_name } = stored;
  const standing = standingOf(row.values);
  if (typeof standing === "string") return book.settings.is_own_export ? undefined : standing;
  const isSameClient = book.find(clientMatcher, wantedClient(row).keys)?.id === stored.client_id;
  if (!isSameClient || standing.total !== total || row.values.currency !== currency)
    return `The number ${number} is taken by an invoice of ${moneyText(book, total, currency)} to ${client_name}.`;
  if (standing.balance === balance || standing.balance === total - stored.paid_before_import) return undefined;
  return `${number} is here already, with ${moneyText(book, balance, currency)} left to pay. To change that, import its payments.`;
}

export const invoiceTarget: Target<InvoiceFields> = {
  form: invoiceForm,
  needs: "invoice.create",
  resources: [clients, importedInvoices],
  rowsPerStep: limits.bulk / 2,
  /** In a file with a row for each line, the first row's amount must not pass for the whole invoice's. */
  *arrange(rows) {
    const [firsts, split] = [new Map<string, string>(), new Set<string>()];
    for (const { values } of rows()) {
      const [key, said] = [numberKey(values.number), `${values.total} ${values.balance} ${values.client_name}`];
      if (key && (firsts.get(key) ?? said) !== said) split.add(key);
      firsts.set(key, said);
    }
    for (const row of rows()) {
      const reason = `Several rows have the number ${row.values.number}, with different amounts or clients. Give one row with the invoice's total. The row is skipped.`;
      yield split.has(numberKey(row.values.number)) ? refuse({ ...row, problems: [] }, reason) : row;
    }
  },
  prepare: async (book, rows) => {
    const [numbered, settings] = await Promise.all([
      readNumbered(
        book,
        rows.map(({ values }) => values.number),
      ),
      readBillingSettings(book.ctx),
      book.read(clientMatcher, rows.map(wantedClient)),
    ]);
    holdClients(book, rows);
    return (row) => {
      const stored = numbered.find(row.values.number);
      const difference = stored && differenceOf(book, row, stored);
      if (difference) throw refusal(difference);
      if (stored) return leave(book, importedInvoices, stored);
      const standing = standingOf(row.values);
      if (typeof standing === "string") throw refusal(standing);
      const invoice = { ...row.values, ...standing } as ImportedInvoice;
      create(book, draftImportedInvoice(book.ctx, settings, linkClient(book, row), invoice));
    };
  },
  remove: { invoice: eraseImportedInvoices },
};
