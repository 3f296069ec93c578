import { desc, eq, getTableColumns, sql } from "drizzle-orm";
import type { Delivery } from "../../../db/model/invoice-documents";
import { jobs } from "../../../db/schema/everywhere";
import { invoiceMails } from "../../../db/schema/invoice-documents";
import { invoices as table } from "../../../db/schema/invoices";
import { readBillingSettings } from "../../invoices/billing-settings";
import { invoices } from "../../invoices/invoices";
import type { Ctx } from "../../lib/context";
import { computed } from "../../lib/database";
import { load, only } from "../../lib/load";
import { isMailSetUp } from "../../lib/mail";
import { readLink } from "./links";
import { invoiceMailJob } from "./mail-job";
import { readRecipients } from "./recipients";
import { nextReminderOf, readChased } from "./reminders";

const shownMails = 50;

/** All that has gone, and will go, to the client. */
export async function readDelivery(ctx: Ctx, id: string): Promise<Delivery> {
  const jobError = sql`select ${jobs.error} from ${jobs} where ${jobs.key} = ${`${invoiceMailJob.kind}:`} || ${invoiceMails.id}`;
  const error = computed<string | null>("error", sql`coalesce(${invoiceMails.error}, (${jobError}))`);
  const [, is_mail_set_up, recipientsOf, link, mails, settings, chased] = await Promise.all([
    load(ctx, invoices, id),
    isMailSetUp(ctx),
    readRecipients(ctx, [id]),
    readLink(ctx, id),
    ctx.read(
      ctx.db
        .select({ ...getTableColumns(invoiceMails), error })
        .from(invoiceMails)
        .where(eq(invoiceMails.invoice_id, id))
        .orderBy(desc(invoiceMails.created_at), desc(invoiceMails.id))
        .limit(shownMails),
    ),
    readBillingSettings(ctx),
    readChased(ctx, eq(table.id, id)),
  ]);
  return {
    is_mail_set_up,
    recipients: recipientsOf.get(id) ?? [],
    link,
    mails,
    sends_reminders: settings.sends_reminders,
    reminders_paused: only(chased).reminders_paused,
    next_reminder_on: nextReminderOf(ctx, settings, only(chased)),
  };
}
