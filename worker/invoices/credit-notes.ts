import { type SQL, sql } from "drizzle-orm";
import { creditParts, uncreditedOf } from "../../db/model/credits";
import type { Invoice, NewCreditNote, NewLine } from "../../db/model/invoices";
import { formatMoney } from "../../db/model/money";
import { invoices as table } from "../../db/schema/invoices";
import type { Changes } from "../lib/changes";
import type { Ctx } from "../lib/context";
import { differing, draftNew, newId } from "../lib/drafts";
import { load, lookUp } from "../lib/load";
import { conflict, type Problem } from "../lib/problems";
import { changing, idTaken, single } from "../lib/records";
import { authorize } from "../lib/resource";
import { invoices, targetsOf } from "./invoices";
import { completeLines, readMentioned } from "./lines";

/** The invoices that a SELECT of ids names, and their issued credit notes. */
export async function readWithCredits(ctx: Ctx, invoiceIds: SQL): Promise<Invoice[]> {
  const isMeant = sql`${table.id} in (${invoiceIds}) or (${table.credited_invoice_id} in (${invoiceIds})
    and ${table.deleted_at} is null and +${table.status} != 'draft')`;
  return (await ctx.read(ctx.db.select(invoices.selection).from(table).where(isMeant))) as Invoice[];
}

export function tooMuchCredit(ctx: Ctx, { name, currency }: Invoice, left: number): Problem {
  const amount = formatMoney(left, currency, ctx.workspace.locale);
  const message = left ? `${name} has ${amount} left to credit.` : `${name} has nothing left to credit.`;
  return conflict("exceeds_total", message, { fields: { amount: message } });
}

type Content = Pick<Invoice, "tax_inclusive"> &
  Partial<Pick<Invoice, "discount_percent" | "discount_amount">> & { lines: readonly NewLine[] };

function contentOf(invoice: Invoice, notes: Invoice[], amount: number): Content {
  if (amount === invoice.total && invoice.lines.length && !invoice.is_imported) {
    const { tax_inclusive, discount_percent, discount_amount } = invoice;
    return { tax_inclusive, discount_percent, discount_amount, lines: invoice.lines };
  }
  const parts = creditParts(invoice, notes, amount);
  const line = { description: `Credit for ${invoice.name}`, quantity: "1" };
  return {
    tax_inclusive: true,
    lines: parts.length ? parts.map((part) => ({ ...line, ...part })) : [{ ...line, unit_price: amount, taxes: [] }],
  };
}

/** Drafts a credit note. It counts against its invoice once it is issued. */
export async function draftCreditNote(
  ctx: Ctx,
  invoiceId: string,
  { id = newId(), amount, lines: given, ...values }: NewCreditNote,
): Promise<Changes<Invoice>> {
  authorize(ctx, "create", "invoice");
  const [invoice, related, existing, mentioned] = await Promise.all([
    load(ctx, invoices, invoiceId),
    readWithCredits(ctx, sql`select ${invoiceId}`),
    lookUp(ctx, invoices, [id]),
    readMentioned(ctx, [{ lines: given }]),
  ]);
  const earlier = existing.get(id);
  if (earlier?.deleted_at || (earlier && earlier.credited_invoice_id !== invoice.id)) throw idTaken();
  if (earlier) return single(changing(ctx, invoices, [id], []));
  if (invoice.kind === "credit_note") throw conflict("not_creditable", "A credit note cannot be credited.");
  if (invoice.status === "draft") throw conflict("not_creditable", "This is still a draft, so you can edit it.");

  const notes = related.filter(({ kind }) => kind === "credit_note");
  const uncredited = uncreditedOf(invoice, notes);
  if ((amount ?? 1) > uncredited.total) throw tooMuchCredit(ctx, invoice, uncredited.total);

  const { client_id, currency, default_taxes, order_number, period_start, period_end } = invoice;
  const content = given
    ? { tax_inclusive: invoice.tax_inclusive, lines: given }
    : contentOf(invoice, notes, amount ?? uncredited.total);
  const lines = completeLines(
    content.lines.map((line) => ({ ...line, id: given ? line.id : undefined })),
    given ? mentioned : undefined,
    { client_id, taxes: default_taxes },
  );
  const inherited = { client_id, currency, default_taxes, order_number, period_start, period_end };
  const own = { id, kind: "credit_note", credited_invoice_id: invoice.id, uncredited, lines } as const;
  const note = draftNew(
    ctx,
    invoices,
    { ...inherited, ...content, ...differing(null, values), ...own },
    targetsOf(invoice),
  );
  return single(changing(ctx, invoices, [id], [note]));
}
