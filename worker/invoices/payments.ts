import type { Invoice } from "../../db/model/invoices";
import { formatMoney } from "../../db/model/money";
import { type NewPayment, Payment } from "../../db/model/payments";
import { payments as table } from "../../db/schema/invoices";
import type { Changes, RecordChange } from "../lib/changes";
import { type Ctx, today } from "../lib/context";
import { draftNew, newId } from "../lib/drafts";
import { dayFilter, textFilter } from "../lib/filters";
import { loadAll, lookUp } from "../lib/load";
import { conflict, invalid } from "../lib/problems";
import { changing, idTaken } from "../lib/records";
import { authorize, defineResource } from "../lib/resource";
import { balancesHold, recomputeBalances, toldToInvoice } from "./balances";
import { invoices, targetsOf } from "./invoices";

function invoiceIdsOf(changes: RecordChange<Payment>[]): string[] {
  return [...new Set(changes.map(({ after }) => after.invoice_id))];
}

export const payments = defineResource<Payment>({
  entity: "payment",
  shape: Payment,
  searchFields: ["name", "reference", "client_name"],
  filters: { date: dayFilter("date", table.date), currency: textFilter("currency", table.currency) },
  sorts: { date: table.date },
  defaultSort: "-date",
  moneyFields: ["amount"],
  entails: (ctx, changes) => ({
    guards: balancesHold(invoiceIdsOf(changes)),
    occurrences: changes.map(({ after }) =>
      toldToInvoice(
        ctx,
        `${after.amount < 0 ? "refund" : "payment"}_${after.deleted_at ? "removed" : "recorded"}`,
        after,
      ),
    ),
  }),
  afterWrite: (ctx, changes) => recomputeBalances(ctx, invoiceIdsOf(changes)),
});

/** A negative amount is a refund. */
export type PaymentInput = NewPayment & { invoice_id: string };

function checkPayable(ctx: Ctx, invoice: Invoice, amount: number): void {
  if (invoice.kind === "credit_note") throw conflict("not_payable", "A credit note takes no payments.");
  if (invoice.status === "draft") throw conflict("not_payable", "Issue this draft before you record a payment.");
  const money = (value: number): string => formatMoney(value, invoice.currency, ctx.workspace.locale);
  const refuse = (code: string, message: string): never => {
    throw conflict(code, message, { fields: { amount: message } });
  };
  if (amount > invoice.balance) refuse("exceeds_balance", `${invoice.name} has ${money(invoice.balance)} left to pay.`);
  if (-amount > invoice.paid_total) refuse("exceeds_paid", `${money(invoice.paid_total)} of ${invoice.name} was paid.`);
}

export function draftPayment(ctx: Ctx, invoice: Invoice, input: PaymentInput): RecordChange<Payment> {
  checkPayable(ctx, invoice, input.amount);
  const date = input.date ?? today(ctx);
  if (date > today(ctx)) throw invalid({ date: "A payment cannot be dated after today." });
  const { name, client_id, currency } = invoice;
  const values = {
    ...input,
    name: `${input.amount < 0 ? "Refund" : "Payment"} for ${name}`,
    client_id,
    currency,
    date,
  };
  return draftNew(ctx, payments, values, targetsOf(invoice));
}

export async function recordPayments(ctx: Ctx, inputs: readonly PaymentInput[]): Promise<Changes<Payment[]>> {
  authorize(ctx, "create", "payment");
  const identified = inputs.map((input) => ({ ...input, id: input.id ?? newId() }));
  const ids = identified.map(({ id }) => id);
  const [existing, paid] = await Promise.all([
    lookUp(ctx, payments, ids),
    loadAll(
      ctx,
      invoices,
      inputs.map(({ invoice_id }) => invoice_id),
    ),
  ]);
  const records = identified.flatMap((input, index) => {
    const earlier = existing.get(input.id);
    if (!earlier) return draftPayment(ctx, paid[index] as Invoice, input);
    if (earlier.deleted_at || earlier.invoice_id !== input.invoice_id || earlier.amount !== input.amount)
      throw idTaken();
    return [];
  });
  return changing(ctx, payments, ids, records);
}
