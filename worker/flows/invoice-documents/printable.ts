// An invoice as it is printed: an issued one from its snapshot, a draft as it would be issued today.
import { sql } from "drizzle-orm";
import { addDays } from "../../../db/model/days";
import type { PrintedInvoice, PrintWarning, PrintWarnings } from "../../../db/model/invoice-documents";
import type { InvoiceParties } from "../../../db/model/invoice-lines";
import { printedDay, shortenedDescriptions } from "../../../db/model/invoice-printout";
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

type Passage = [field: string, place: string, text: string | null];

function passagesOf({ parties, lines, tax_totals, number, order_number, note }: PrintedInvoice): Passage[] {
  const ofParty = (party: "seller" | "buyer", whose: string): Passage[] => [
    [`${party}.name`, `${whose} name`, parties[party].name],
    [`${party}.address`, `${whose} address`, parties[party].address],
    [`${party}.tax_id`, `${whose} tax ID`, parties[party].tax_id],
  ];
  return [
    ...ofParty("seller", "Your"),
    ...ofParty("buyer", "The client's"),
    ["number", "The number", number],
    ["order_number", "The order number", order_number],
    ...lines.map(({ description }, index): Passage => [`lines.${index}.description`, `Line ${index + 1}`, description]),
    ...tax_totals.map(({ name }, index): Passage => [`tax_totals.${index}.name`, `The tax ${name}`, name]),
    ["note", "The note", note],
    ["payment_instructions", "The payment instructions", parties.payment_instructions],
    ["payment_link", "The payment link", parties.payment_link],
    ["footer", "The footer", parties.footer],
  ];
}

/** Where the PDF would show a replacement mark, and for which characters. */
async function printWarningsOf(env: Env, invoice: PrintedInvoice): Promise<PrintWarnings> {
  const warnings: PrintWarning[] = [];
  for (const [field, place, text] of passagesOf(invoice)) {
    const characters = await unprintableIn(env, text ?? "");
    if (characters.length) warnings.push({ field, place, characters });
  }
  return { items: warnings, is_shortened: shortenedDescriptions(invoice.lines) !== null };
}

/** A draft's number is not known yet, but its format is. */
export async function readPrintWarnings(ctx: Ctx, id: string): Promise<PrintWarnings> {
  const [invoice, settings] = await Promise.all([readPrintable(ctx, id), readBillingSettings(ctx)]);
  return printWarningsOf(ctx.env, { ...invoice, number: invoice.number ?? settings[`${invoice.kind}_number_format`] });
}

/** For the mail and the client's page: an invoice that was issued without a way to pay takes today's. */
export function withWayToPay(invoice: Printable): Printable {
  const { parties, current } = invoice;
  if (parties.payment_instructions || parties.payment_link) return invoice;
  const { payment_instructions, payment_link } = current;
  return { ...invoice, parties: { ...parties, payment_instructions, payment_link } };
}
