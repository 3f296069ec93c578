// The totals of all that a list's query matches, for each currency.
import { type SQL, sql } from "drizzle-orm";
import type { InvoiceTotals } from "../../db/model/invoices";
import type { PaymentTotals } from "../../db/model/payments";
import { invoices as invoiceTable, payments as paymentTable } from "../../db/schema/invoices";
import type { Ctx } from "../lib/context";
import { computed } from "../lib/database";
import type { Query } from "../lib/filters";
import { matchingRowids } from "../lib/matching";
import { isOverdue } from "./filters";
import { invoices } from "./invoices";
import { payments } from "./payments";

function sumOf(name: string, value: SQL, where: SQL = sql`true`): SQL.Aliased<number> {
  return computed(`sum_${name}`, sql`coalesce(sum(${value}) filter (where ${where}), 0)`);
}

export async function totalInvoices(ctx: Ctx, query: Query): Promise<InvoiceTotals[]> {
  const { currency, kind, status, total, balance } = invoiceTable;
  const signedTotal = sql`iif(${kind} = 'credit_note', -${total}, ${total})`;
  return ctx.read(
    ctx.db
      .select({
        currency,
        count: sumOf("count", sql`1`),
        draft_total: sumOf("drafts", signedTotal, sql`${status} = 'draft'`),
        total: sumOf("total", signedTotal, sql`${status} != 'draft'`),
        balance: sumOf("balance", sql`${balance}`, sql`${status} != 'draft'`),
        overdue: sumOf("overdue", sql`${balance}`, isOverdue(ctx)),
      })
      .from(invoiceTable)
      .where(sql`${invoiceTable}.rowid in (${matchingRowids(ctx, invoices, query, {})})`)
      .groupBy(currency)
      .orderBy(currency),
  );
}

export async function totalPayments(ctx: Ctx, query: Query): Promise<PaymentTotals[]> {
  const { currency, amount } = paymentTable;
  return ctx.read(
    ctx.db
      .select({ currency, count: sumOf("count", sql`1`), amount: sumOf("amount", sql`${amount}`) })
      .from(paymentTable)
      .where(sql`${paymentTable}.rowid in (${matchingRowids(ctx, payments, query, {})})`)
      .groupBy(currency)
      .orderBy(currency),
  );
}
