// An invoice's mail is written when it is sent, so that no PDF waits in the outbox and a reminder's figure is current.
import { and, eq, ne, sql } from "drizzle-orm";
import { z } from "zod";
import type { InvoiceMail } from "../../../db/model/invoice-documents";
import { pdfName } from "../../../db/model/invoice-printout";
import { invoiceMails } from "../../../db/schema/invoice-documents";
import { invoices as table } from "../../../db/schema/invoices";
import { readBillingSettings } from "../../invoices/billing-settings";
import { invoices } from "../../invoices/invoices";
import type { Effects } from "../../lib/changes";
import { type Ctx, secondsFromNow } from "../../lib/context";
import { newId } from "../../lib/drafts";
import { defineJob } from "../../lib/jobs";
import { load } from "../../lib/load";
import { sendMail } from "../../lib/mail";
import { insertRows } from "../../lib/rows";
import { invoicePdf } from "./invoice-pdf";
import { befell } from "./issued";
import { ensureLinks, readLink } from "./links";
import { mailText } from "./mail-text";
import { readPrintable } from "./printable";
import { noticesAbout, readManagerIds } from "./staff";

const Payload = z.object({ id: z.string(), invoice_id: z.string() });
type Payload = z.infer<typeof Payload>;

/** Each costs a PDF, and a tick has 30 seconds of CPU. */
const mailsPerMinute = 50;

// Nothing here may be guarded: a verb whose guard fails runs again, and would send again.
async function deliver(ctx: Ctx, { id, invoice_id }: Payload): Promise<Effects> {
  const thisMail = eq(invoiceMails.id, id);
  const [[mail], invoice, link, settings, [state]] = await Promise.all([
    ctx.read(ctx.db.select().from(invoiceMails).where(thisMail)),
    readPrintable(ctx, invoice_id),
    readLink(ctx, invoice_id),
    readBillingSettings(ctx),
    ctx.read(ctx.db.select({ isPaused: table.reminders_paused }).from(table).where(eq(table.id, invoice_id))),
  ]);
  if (mail?.status !== "queued") return {};
  const isReminder = mail.kind === "reminder";
  if (isReminder && (invoice.balance <= 0 || state?.isPaused || !settings.sends_reminders))
    return { statements: [ctx.db.delete(invoiceMails).where(thisMail)] };
  if (!mail.recipients.length) return giveUp(ctx, mail, `${invoice.client_name} has no billing recipient.`);

  await sendMail(ctx, {
    ...mailText(invoice, mail, link),
    to: mail.recipients,
    replyTo: invoice.current.seller.email ?? undefined,
    attachments: [{ filename: pdfName(invoice), type: "application/pdf", content: await invoicePdf(ctx, invoice) }],
  });
  return {
    statements: [ctx.db.update(invoiceMails).set({ status: "sent", sent_at: ctx.now }).where(thisMail)],
    occurrences: isReminder ? [befell(invoice, "reminded", mail.recipients.join(", "))] : [],
  };
}

async function giveUp(ctx: Ctx, { id, invoice_id }: Payload, error: string): Promise<Effects> {
  const [invoice, managerIds] = await Promise.all([load(ctx, invoices, invoice_id), readManagerIds(ctx)]);
  const otherSendings = and(
    eq(invoiceMails.invoice_id, invoice_id),
    eq(invoiceMails.kind, "invoice"),
    ne(invoiceMails.status, "failed"),
  );
  const sent_at = sql`(select max(${invoiceMails.created_at}) from ${invoiceMails} where ${otherSendings})`;
  return {
    statements: [
      ctx.db.update(invoiceMails).set({ status: "failed", error }).where(eq(invoiceMails.id, id)),
      ctx.db.update(table).set({ sent_at }).where(eq(table.id, invoice_id)),
    ],
    occurrences: [befell(invoice, "mail_failed", error)],
    // Not "system", which is off until a person turns it on.
    notices: noticesAbout(invoice, managerIds, {
      key: `invoice_mail_failed:${id}`,
      category: "team",
      type: "error",
      title: `A mail about ${invoice.name} could not be sent`,
      message: error,
    }),
  };
}

export const invoiceMailJob = defineJob("invoice_mail", Payload, deliver, giveUp);

interface NewMail extends Pick<InvoiceMail, "kind" | "recipients"> {
  invoice_id: string;
  message?: string;
}

export async function queueInvoiceMails(ctx: Ctx, wanted: readonly NewMail[]): Promise<Effects> {
  const mails = wanted.map((mail) => ({ ...mail, message: mail.message ?? "", id: newId(), created_at: ctx.now }));
  const invoiceIds = mails.map(({ invoice_id }) => invoice_id);
  return {
    statements: [...(await ensureLinks(ctx, invoiceIds)), ...insertRows(ctx, invoiceMails, mails)],
    jobs: mails.map(({ id, invoice_id }, index) =>
      invoiceMailJob.create({
        key: id,
        payload: { id, invoice_id },
        due_at: secondsFromNow(ctx, 60 * Math.floor(index / mailsPerMinute)),
      }),
    ),
  };
}
