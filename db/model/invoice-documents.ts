import { z } from "zod";
import { email, id, moment, storedDay, storedId, text } from "./fields";
import { invoiceLimits } from "./invoice-lines";
import { Invoice } from "./invoices";
import { limits } from "./limits";

export const PrintWarning = z.object({
  field: z.string().describe("Such as lines.2.description or buyer.name."),
  place: z.string().describe("The same in words."),
  characters: z.array(z.string()),
});
export type PrintWarning = z.infer<typeof PrintWarning>;

export const PrintWarnings = z.object({
  items: z.array(PrintWarning),
  is_shortened: z.boolean().describe("The lines hold more East Asian text than a PDF can, so it cuts the long ones."),
});
export type PrintWarnings = z.infer<typeof PrintWarnings>;

export const unprintable = z.array(z.string()).describe("The characters that its PDF has no font for.");

export const BulkPrintCheck = z.strictObject({ ids: z.array(id).min(1).max(limits.bulk) });

export const BulkPrintWarnings = z.object({
  items: z.array(z.object({ id: storedId, client_name: z.string().nullable(), unprintable })),
});
export type BulkPrintWarnings = z.infer<typeof BulkPrintWarnings>;

const message = text(5000).describe("Stands in for the greeting, above the figures and the link.");

export const Sending = z
  .strictObject({
    to: z
      .array(email)
      .min(1, "Enter an address to send it to.")
      .max(invoiceLimits.recipients, `Enter at most ${invoiceLimits.recipients} addresses.`)
      .overwrite((addresses) => [...new Set(addresses)])
      .describe("Left out, they are the client's billing recipients."),
    message,
  })
  .partial();
export type Sending = z.infer<typeof Sending>;

export const BulkSending = z.strictObject({ ids: z.array(id).min(1).max(limits.bulk), message: message.optional() });

export const SendingResult = z.object({
  sent_ids: z.array(storedId),
  skipped: z.array(z.object({ id: storedId, code: z.enum(["no_recipient", "already_sent"]), detail: z.string() })),
});
export type SendingResult = z.infer<typeof SendingResult>;

export const InvoiceMail = z.object({
  id: storedId,
  kind: z.enum(["invoice", "reminder"]),
  recipients: z.array(z.string()),
  status: z.enum(["queued", "sent", "failed"]).describe("Sent means that the mail service has taken it."),
  error: z.string().nullable().describe("Why the last attempt failed. A queued mail is tried again."),
  created_at: moment,
  sent_at: moment.nullable(),
});
export type InvoiceMail = z.infer<typeof InvoiceMail>;

export const Delivery = z
  .object({
    is_mail_set_up: z.boolean(),
    recipients: z.array(z.string()).describe("The client's billing recipients, or else its own address."),
    link: z.string().nullable(),
    mails: z.array(InvoiceMail).describe("The latest 50, newest first."),
    sends_reminders: z.boolean().describe("As in the billing settings."),
    reminders_paused: z.boolean(),
    next_reminder_on: storedDay.nullable(),
  })
  .meta({ id: "Delivery" });
export type Delivery = z.infer<typeof Delivery>;

/** What is printed, and so all that a client may see of the record. */
export const PrintedInvoice = Invoice.pick({
  kind: true,
  number: true,
  credited_invoice_name: true,
  issue_date: true,
  due_date: true,
  period_start: true,
  period_end: true,
  order_number: true,
  currency: true,
  tax_inclusive: true,
  discount_percent: true,
  subtotal: true,
  discount_total: true,
  tax_totals: true,
  tax_total: true,
  total: true,
  note: true,
}).extend({
  lines: z.array(Invoice.shape.lines.element.omit({ id: true, client_id: true, package_id: true })),
  parties: Invoice.shape.parties.unwrap(),
});
export type PrintedInvoice = z.infer<typeof PrintedInvoice>;

export const SharedInvoice = PrintedInvoice.extend(
  Invoice.pick({ status: true, paid_total: true, credited_total: true, balance: true }).shape,
).meta({ id: "SharedInvoice" });
export type SharedInvoice = z.infer<typeof SharedInvoice>;
