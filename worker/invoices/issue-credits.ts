// What issuing a credit note asks of its invoice.
import { sql } from "drizzle-orm";
import { uncreditedOf } from "../../db/model/credits";
import type { Uncredited } from "../../db/model/invoice-totals";
import type { Invoice } from "../../db/model/invoices";
import { formatMoney } from "../../db/model/money";
import { invoices as table } from "../../db/schema/invoices";
import type { Effects, RecordChange } from "../lib/changes";
import type { Ctx } from "../lib/context";
import { isAmong } from "../lib/database";
import { only } from "../lib/load";
import { conflict, invalid } from "../lib/problems";
import { rowsStillAre } from "../lib/rows";
import { readWithCredits, tooMuchCredit } from "./credit-notes";
import { draftPayment } from "./payments";

export interface CreditLedger {
  /** What is left of the draft's invoice, after the notes that were booked before it. */
  leftFor(draft: Invoice): Uncredited | null;
  /** Refuses a note that does not fit its invoice. */
  book(note: Invoice, withRefund: boolean): void;
  effects(): Effects;
}

/** For the credit notes among these ids. */
export async function readCreditLedger(ctx: Ctx, ids: readonly string[]): Promise<CreditLedger> {
  const stored = await readWithCredits(
    ctx,
    sql`select note.credited_invoice_id from ${table} as note where ${isAmong(sql`note.id`, ids)}`,
  );
  const notes = stored.filter(({ kind }) => kind === "credit_note");
  const credited = stored.filter(({ kind }) => kind === "invoice");
  const balances = new Map(credited.map(({ id, balance }) => [id, balance]));
  const refunds: RecordChange[] = [];
  const invoiceOf = (note: Invoice): Invoice => only(credited.filter(({ id }) => id === note.credited_invoice_id));
  const leftOf = (invoice: Invoice): Uncredited =>
    uncreditedOf(
      invoice,
      notes.filter(({ credited_invoice_id }) => credited_invoice_id === invoice.id),
    );

  const book = (note: Invoice, withRefund: boolean): void => {
    if (!note.credited_invoice_id) return;
    const invoice = invoiceOf(note);
    if ((note.issue_date ?? "") < (invoice.issue_date ?? ""))
      throw invalid({ issue_date: `A credit note cannot be dated before its invoice, ${invoice.name}.` });
    const left = leftOf(invoice).total;
    if (note.total > left) throw tooMuchCredit(ctx, invoice, left);
    const excess = note.total - (balances.get(invoice.id) ?? 0);
    if (excess > 0 && !withRefund) {
      const amount = formatMoney(excess, note.currency, ctx.workspace.locale);
      throw conflict(
        "needs_refund",
        `${amount} of this credit for ${invoice.name} was paid already. Issue it with a refund.`,
      );
    }
    if (excess > 0) refunds.push(draftPayment(ctx, invoice, { invoice_id: invoice.id, amount: -excess }));
    balances.set(invoice.id, Math.max(-excess, 0));
    notes.push(note);
  };
  return {
    leftFor: (draft) => (draft.credited_invoice_id ? leftOf(invoiceOf(draft)) : null),
    book,
    effects: () => ({
      records: refunds,
      guards: rowsStillAre(table, ["paid_total", "credited_total"], credited).map((holds) => ({
        name: "balance_unchanged",
        holds,
      })),
    }),
  };
}
