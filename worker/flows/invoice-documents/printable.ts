// An invoice as it is printed: an issued one from its snapshot, a draft as it would be issued today.
import { sql } from "drizzle-orm";
import { addDays } from "../../../db/model/days";
import type { PrintedInvoice } from "../../../db/model/invoice-documents";
import type { InvoiceParties } from "../../../db/model/invoice-lines";
import { printedDay } from "../../../db/model/invoice-printout";
import type { Invoice } from "../../../db/model/invoices";
import { formatMoney } from "../../../db/model/money";
import { clients } from "../../../db/schema/clients";
import { invoices as table } from "../../../db/schema/invoices";
import { partiesOf } from "../../invoices/billed-clients";
import { readBillingSettings } from "../../invoices/billing-settings";
import { invoices } from "../../invoices/invoices";
import { type Ctx, type Env, today } from "../../lib/context";
import { load, only } from "../../lib/load";
import { unprintableIn } from "../../lib/pdf-fonts";
import { present } from "../../lib/resource";

export interface Printable extends Invoice {
  parties: InvoiceParties;
  /** As they stand now. */
  current: InvoiceParties;
}

export async function readPrintable(ctx: Ctx, id: string): Promise<Printable> {
  const payerId = sql`(select ${table.client_id} from ${table} where ${table.id} = ${id})`;
  const [invoice, settings, payers] = await Promise.all([
    load(ctx, invoices, id),
    readBillingSettings(ctx),
    ctx.read(ctx.db.select().from(clients).where(sql`${clients.id} = ${payerId}`)),
  ]);
  const current = partiesOf(ctx, settings, only(payers), invoice.currency);
  const printable = { ...present(ctx, invoices, invoice), parties: invoice.parties ?? current, current };
  if (invoice.status !== "draft") return printable;
  const issue_date = invoice.issue_date ?? today(ctx);
  const due_date = invoice.due_date ?? addDays(issue_date, invoice.payment_terms_days ?? 0);
  return { ...printable, issue_date, due_date: invoice.kind === "invoice" ? due_date : null };
}

/** A locale that writes amounts or days in a script without a font, such as Arabic, gives way to English. */
export async function inPrintableLocale(env: Env, invoice: PrintedInvoice): Promise<PrintedInvoice> {
  const { parties, currency } = invoice;
  const sample = formatMoney(-1_234_567, currency, parties.locale) + printedDay("2000-01-01", parties.locale);
  return (await unprintableIn(env, sample)).length ? { ...invoice, parties: { ...parties, locale: "en-GB" } } : invoice;
}

/** For the mail and the client's page: an invoice that was issued without a way to pay takes today's. */
export function withWayToPay(invoice: Printable): Printable {
  const { parties, current } = invoice;
  if (parties.payment_instructions || parties.payment_link) return invoice;
  const { payment_instructions, payment_link } = current;
  return { ...invoice, parties: { ...parties, payment_instructions, payment_link } };
}
