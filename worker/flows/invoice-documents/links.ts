// The private link, by which a client opens one invoice without an account.
import { invoiceLinks } from "../../../db/schema/invoice-documents";
import { invoices } from "../../invoices/invoices";
import { answering, type Changes, join } from "../../lib/changes";
import type { BaseCtx, Ctx } from "../../lib/context";
import { documentLinks } from "../../lib/document-links";
import { load } from "../../lib/load";
import { areIssued, befell } from "./issued";
import { type Printable, readPrintable } from "./printable";

const links = documentLinks("invoice", invoiceLinks, invoiceLinks.invoice_id);

export const ensureLinks = links.ensure;

export async function readLink(ctx: BaseCtx, invoiceId: string): Promise<string | null> {
  return (await links.read(ctx, invoiceId)).url;
}

/** Answers with the link that the invoice has already, if it has one. */
export async function createLink(ctx: Ctx, id: string): Promise<Changes<string>> {
  const [invoice, stored] = await Promise.all([load(ctx, invoices, id), links.read(ctx, id)]);
  if (stored.url) return answering(stored.url);
  const made = await stored.replace();
  return join(answering(made.url, made), {
    guards: [areIssued([invoice])],
    occurrences: [befell(invoice, "link_created")],
  });
}

export async function revokeLink(ctx: Ctx, id: string): Promise<Changes<undefined>> {
  const [invoice, { exists, drop }] = await Promise.all([load(ctx, invoices, id), links.read(ctx, id)]);
  return answering(undefined, exists ? { ...drop, occurrences: [befell(invoice, "link_revoked")] } : {});
}

export async function openLink(base: BaseCtx, token: string): Promise<Printable> {
  const { ctx, id } = await links.open(base, token);
  return readPrintable(ctx, id);
}
