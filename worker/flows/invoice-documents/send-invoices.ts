import { and, eq, gt, ne, sql } from "drizzle-orm";
import type { Sending, SendingResult } from "../../../db/model/invoice-documents";
import { isSame } from "../../../db/model/values";
import { events } from "../../../db/schema/everywhere";
import { invoiceMails } from "../../../db/schema/invoice-documents";
import { invoices as table } from "../../../db/schema/invoices";
import { invoices } from "../../invoices/invoices";
import { answering, type Changes, type Effects, join } from "../../lib/changes";
import { type Ctx, secondsFromNow } from "../../lib/context";
import { isAmong } from "../../lib/database";
import { load, loadAll } from "../../lib/load";
import { isMailSetUp } from "../../lib/mail";
import { conflict, invalid } from "../../lib/problems";
import { authorize } from "../../lib/resource";
import { rowsStillAre } from "../../lib/rows";
import { areIssued, befell, type InvoiceRef } from "./issued";
import { queueInvoiceMails } from "./mail-job";
import { readRecipients } from "./recipients";

/** The same mail again within this time is taken for a repeated request. */
const repeatSeconds = 60;

export async function requireMail(ctx: Ctx): Promise<void> {
  if (await isMailSetUp(ctx)) return;
  const detail = "Mail is not set up. An admin can do that in Settings. Until then, share the PDF or the private link.";
  throw conflict("mail_not_set_up", detail);
}

interface Addressed extends InvoiceRef {
  sent_at: string | null;
  recipients: string[];
}

async function mailing(ctx: Ctx, items: readonly Addressed[], message?: string): Promise<Effects> {
  if (!items.length) return {};
  const ids = items.map(({ id }) => id);
  const mails = items.map(({ id, recipients }) => ({ invoice_id: id, kind: "invoice" as const, recipients, message }));
  const name = sql`(select ${table.name} from ${table} where ${table.id} = ${events.record_id})`;
  return join(answering(null), await queueInvoiceMails(ctx, mails), {
    guards: [
      areIssued(items),
      ...rowsStillAre(table, ["sent_at", "client_id"], items).map((holds) => ({ name: "sending_unchanged", holds })),
    ],
    statements: [
      ctx.db.update(table).set({ sent_at: ctx.now }).where(isAmong(table.id, ids)),
      // One that this batch issues has only now got its number.
      ctx.db
        .update(events)
        .set({ name })
        .where(and(isAmong(events.record_id, ids), eq(events.action, "sent"))),
    ],
    occurrences: items.map((item) => befell(item, "sent", item.recipients.join(", "))),
  });
}

/**
 * Mails each to its client's billing recipients, but for those that were sent before or have no recipient.
 * They may be drafts that the same batch issues: `join(await issueInvoices(…), await sendInvoices(…))`.
 */
export async function sendInvoices(
  ctx: Ctx,
  ids: readonly string[],
  message?: string,
): Promise<Changes<SendingResult>> {
  authorize(ctx, "update", "invoice");
  const [found, recipientsOf] = await Promise.all([
    loadAll(ctx, invoices, [...new Set(ids)]),
    readRecipients(ctx, ids),
    requireMail(ctx),
  ]);
  const items: Addressed[] = [];
  const skipped: SendingResult["skipped"] = [];
  for (const invoice of found) {
    const { id, name, client_name } = invoice;
    const recipients = recipientsOf.get(id) ?? [];
    if (invoice.sent_at) skipped.push({ id, code: "already_sent", detail: `${name} has been sent already.` });
    else if (recipients.length) items.push({ ...invoice, recipients });
    else skipped.push({ id, code: "no_recipient", detail: `${client_name} has no billing recipient.` });
  }
  return answering({ sent_ids: items.map(({ id }) => id), skipped }, await mailing(ctx, items, message));
}

/** Mails one, whether or not it was sent before. */
export async function sendInvoice(
  ctx: Ctx,
  id: string,
  { to, message = "" }: Sending,
): Promise<Changes<{ recipients: string[] }>> {
  authorize(ctx, "update", "invoice");
  const isRecent = and(
    eq(invoiceMails.invoice_id, id),
    gt(invoiceMails.created_at, secondsFromNow(ctx, -repeatSeconds)),
    eq(invoiceMails.kind, "invoice"),
    ne(invoiceMails.status, "failed"),
  );
  const [invoice, recipientsOf, recent] = await Promise.all([
    load(ctx, invoices, id),
    readRecipients(ctx, [id]),
    ctx.read(ctx.db.select().from(invoiceMails).where(isRecent)),
    requireMail(ctx),
  ]);
  const recipients = to ?? recipientsOf.get(id) ?? [];
  if (!recipients.length) throw invalid({ to: `${invoice.client_name} has no billing recipient. Enter an address.` });
  if (recent.some((mail) => mail.message === message && isSame(mail.recipients, recipients)))
    return answering({ recipients });
  return answering({ recipients }, await mailing(ctx, [{ ...invoice, recipients }], message));
}
