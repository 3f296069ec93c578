// What an invoice takes from its client and from the billing settings.
import { sql } from "drizzle-orm";
import type { BillingSettings } from "../../db/model/billing-settings";
import type { Client } from "../../db/model/clients";
import type { InvoiceParties } from "../../db/model/invoice-lines";
import type { Invoice } from "../../db/model/invoices";
import { clients } from "../../db/schema/clients";
import type { Ctx } from "../lib/context";
import { isAmong } from "../lib/database";
import { invalid } from "../lib/problems";

export type BilledClient = Omit<Client, `${"owner" | "company" | "contact" | "payer"}_name` | "open_project_count">;
export type BilledClients = ReadonlyMap<string, BilledClient>;

/** The clients and their payers, the trash included. `unsaved` are clients that the same batch makes or edits. */
export async function readBilledClients(
  ctx: Ctx,
  ids: readonly string[],
  unsaved: readonly BilledClient[] = [],
): Promise<BilledClients> {
  const wanted = [...new Set([...ids, ...unsaved.flatMap(({ payer_id }) => payer_id ?? [])])];
  const payerIds = sql`select brand.payer_id from ${clients} as brand where ${isAmong(sql`brand.id`, wanted)}`;
  const stored = wanted.length
    ? await ctx.read(
        ctx.db
          .select()
          .from(clients)
          .where(sql`${isAmong(clients.id, wanted)} or ${clients.id} in (${payerIds})`),
      )
    : [];
  return new Map([...stored, ...unsaved].map((client) => [client.id, client]));
}

function liveClient(known: BilledClients, id: string): BilledClient {
  const client = known.get(id);
  if (!client || client.deleted_at) throw invalid({ client_id: "This client does not exist, or was deleted." });
  return client;
}

export type InvoiceStart = Pick<
  Invoice,
  "client_id" | "currency" | "default_taxes" | "payment_terms_days" | "order_number"
>;

/** How an invoice for this client's work starts. All is its payer's, but for an order number of its own. */
export function startOf(ctx: Ctx, settings: BillingSettings, known: BilledClients, clientId: string): InvoiceStart {
  const client = liveClient(known, clientId);
  const payer = known.get(client.payer_id ?? client.id);
  if (!payer || payer.deleted_at)
    throw invalid({ client_id: `${client.name} is billed to a client that is in the trash. Restore that one first.` });
  const usualTaxes = settings.tax_rates
    .filter(({ is_default }) => is_default)
    .map(({ name, rate }) => ({ name, rate }));
  return {
    client_id: payer.id,
    currency: payer.currency ?? ctx.workspace.currency,
    default_taxes: payer.taxes ?? usualTaxes,
    payment_terms_days: payer.payment_terms_days ?? settings.payment_terms_days,
    order_number: client.order_number || payer.order_number || null,
  };
}

/** Seller, buyer and how to pay, as they stand now. Issuing keeps this; a draft's preview asks each time. */
export function partiesOf(
  { workspace }: Pick<Ctx, "workspace">,
  settings: BillingSettings,
  client: BilledClient,
  currency: string,
): InvoiceParties {
  const method = settings.payment_methods.find((candidate) => candidate.currency === currency);
  return {
    seller: {
      name: settings.legal_name || workspace.name,
      address: settings.address,
      tax_id: settings.tax_id || null,
      email: settings.email,
      logo_id: settings.logo_id ?? workspace.logo_id,
    },
    buyer: {
      name: client.legal_name || client.name,
      address: client.billing_address ?? "",
      tax_id: client.tax_id || null,
      email: client.billing_emails?.[0] ?? client.email,
    },
    payment_instructions: method?.instructions ?? "",
    payment_link: method?.link ?? null,
    footer: settings.footer,
    locale: workspace.locale,
  };
}
