import type { BillingSettings } from "../../../db/model/billing-settings";
import type {
  BulkPrintWarnings,
  PrintedInvoice,
  PrintWarning,
  PrintWarnings,
} from "../../../db/model/invoice-documents";
import { shortenedDescriptions } from "../../../db/model/invoice-printout";
import type { Invoice } from "../../../db/model/invoices";
import { type BilledClients, partiesOf, readBilledClients } from "../../invoices/billed-clients";
import { readBillingSettings } from "../../invoices/billing-settings";
import { invoices } from "../../invoices/invoices";
import type { Ctx } from "../../lib/context";
import { loadAll } from "../../lib/load";
import { unprintableIn } from "../../lib/pdf-fonts";
import { readPrintable } from "./printable";

type Passage = [field: string, place: string, text: string | null];

function passagesOf(invoice: PrintedInvoice, settings: BillingSettings): Passage[] {
  const { kind, parties, lines, tax_totals, number, order_number, note } = invoice;
  const ofParty = (party: "seller" | "buyer", whose: string): Passage[] => [
    [`${party}.name`, `${whose} name`, parties[party].name],
    [`${party}.address`, `${whose} address`, parties[party].address],
    [`${party}.tax_id`, `${whose} tax ID`, parties[party].tax_id],
  ];
  return [
    ...ofParty("seller", "Your"),
    ...ofParty("buyer", "The client's"),
    // A draft's number is not known yet, but its format is.
    ["number", "The number", number ?? settings[`${kind}_number_format`]],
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
export async function readPrintWarnings(ctx: Ctx, id: string): Promise<PrintWarnings> {
  const [invoice, settings] = await Promise.all([readPrintable(ctx, id), readBillingSettings(ctx)]);
  const warnings: PrintWarning[] = [];
  for (const [field, place, text] of passagesOf(invoice, settings)) {
    const characters = await unprintableIn(ctx.env, text ?? "");
    if (characters.length) warnings.push({ field, place, characters });
  }
  return { items: warnings, is_shortened: shortenedDescriptions(invoice.lines) !== null };
}

/** The characters alone, also of a draft that is not stored yet. */
export async function unprintableOf(
  ctx: Ctx,
  invoice: Invoice,
  { settings, clients }: { settings: BillingSettings; clients: BilledClients },
): Promise<string[]> {
  const payer = clients.get(invoice.client_id);
  const parties = invoice.parties ?? (payer && partiesOf(ctx, settings, payer, invoice.currency));
  const passages = parties ? passagesOf({ ...invoice, parties }, settings) : [];
  return unprintableIn(ctx.env, passages.map(([, , text]) => text).join("\n"));
}

export async function readBulkPrintWarnings(ctx: Ctx, ids: readonly string[]): Promise<BulkPrintWarnings> {
  const [found, settings] = await Promise.all([loadAll(ctx, invoices, [...new Set(ids)]), readBillingSettings(ctx)]);
  const clients = await readBilledClients(
    ctx,
    found.map(({ client_id }) => client_id),
  );
  const items: BulkPrintWarnings["items"] = [];
  for (const invoice of found) {
    const unprintable = await unprintableOf(ctx, invoice, { settings, clients });
    if (unprintable.length) items.push({ id: invoice.id, client_name: invoice.client_name, unprintable });
  }
  return { items };
}
