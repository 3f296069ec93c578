// Invoices that another program has issued, and that Revel only collects.
import { and, isNotNull, sql } from "drizzle-orm";
import type { BillingSettings } from "../../db/model/billing-settings";
import { addDays, type Day } from "../../db/model/days";
import type { Invoice } from "../../db/model/invoices";
import { invoiceLinks, invoiceMails } from "../../db/schema/invoice-documents";
import { payments, invoices as table } from "../../db/schema/invoices";
import type { Effects, RecordChange } from "../lib/changes";
import type { Ctx } from "../lib/context";
import { isAmong } from "../lib/database";
import { draftNew } from "../lib/drafts";
import { loadAll } from "../lib/load";
import { subjectOfChange } from "../lib/record-writes";
import type { Resource } from "../lib/resource";
import { type BilledClient, partiesOf } from "./billed-clients";
import { clientTargets } from "./draft-invoices";
import { invoices } from "./invoices";
import { completeLines } from "./lines";

/** Found by number and by client, as are those that Revel numbers. */
export const importedInvoices: Resource<Invoice> = { ...invoices, searchFields: ["name", "client_name"] };

export interface ImportedInvoice extends Pick<Invoice, "currency" | "total" | "balance"> {
  number: string;
  issue_date: Day;
  due_date?: Day | null;
  order_number?: string | null;
}

/** It keeps its number, and takes none from the counter. */
export function draftImportedInvoice(
  ctx: Ctx,
  settings: BillingSettings,
  client: BilledClient,
  { number, issue_date, due_date, order_number, currency, total, balance }: ImportedInvoice,
): RecordChange<Invoice> {
  const line = { description: `Invoice ${number}, with any tax`, quantity: "1", unit_price: total };
  const values = {
    name: number,
    number,
    status: balance ? "issued" : "paid",
    client_id: client.id,
    issue_date,
    due_date: due_date ?? addDays(issue_date, client.payment_terms_days ?? settings.payment_terms_days),
    order_number,
    currency,
    lines: completeLines([line], { clients: new Map(), packageIds: new Set() }, { client_id: client.id, taxes: [] }),
    paid_total: total - balance,
    paid_before_import: total - balance,
    parties: partiesOf(ctx, settings, client, currency),
    is_imported: true,
    // The other program may be chasing it too, and its balance may be days old.
    reminders_paused: true,
  } as const;
  return draftNew<Invoice>(ctx, importedInvoices, values, clientTargets([client]));
}

/** For good, so that their numbers are free for the corrected file. Nothing outside the trash may refer to them. */
export async function eraseImportedInvoices(ctx: Ctx, ids: string[]): Promise<Effects> {
  const erased = await loadAll(ctx, invoices, ids);
  const isTrashedCredit = and(isAmong(table.credited_invoice_id, ids), isNotNull(table.deleted_at));
  return {
    occurrences: erased.map((after) => ({
      subject: subjectOfChange({ resource: invoices, action: "deleted", before: after, after, fields: [] }),
      action: "deleted",
    })),
    statements: [
      ctx.db.delete(payments).where(and(isAmong(payments.invoice_id, ids), isNotNull(payments.deleted_at))),
      ctx.db.delete(invoiceLinks).where(isAmong(invoiceLinks.invoice_id, ids)),
      ctx.db.delete(invoiceMails).where(isAmong(invoiceMails.invoice_id, ids)),
      ctx.db.delete(table).where(isTrashedCredit),
      ctx.db.delete(table).where(and(isAmong(table.id, ids), sql`+${table.is_imported}`)),
    ],
  };
}
