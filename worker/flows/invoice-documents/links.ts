// The private link, by which a client opens one invoice without an account.
import { eq, sql } from "drizzle-orm";
import { automation } from "../../../db/model/permissions";
import { invoiceLinks } from "../../../db/schema/invoice-documents";
import { workspace } from "../../../db/schema/people";
import { invoices } from "../../invoices/invoices";
import { answering, type Changes, type Effects, join } from "../../lib/changes";
import type { BaseCtx, Ctx } from "../../lib/context";
import type { Statement } from "../../lib/database";
import { load } from "../../lib/load";
import { type NewPrivateLink, newPrivateLink, unsealLink } from "../../lib/private-links";
import { Problem } from "../../lib/problems";
import { insertRows } from "../../lib/rows";
import { hashToken } from "../../lib/secrets";
import { areIssued, befell } from "./issued";
import { type Printable, readPrintable } from "./printable";

async function newLink(ctx: BaseCtx, invoice_id: string): Promise<NewPrivateLink & { invoice_id: string }> {
  return { invoice_id, ...(await newPrivateLink(ctx, "invoice")) };
}

/** Gives a link to those that have none. */
export async function ensureLinks(ctx: BaseCtx, invoiceIds: readonly string[]): Promise<Statement[]> {
  const links = await Promise.all(invoiceIds.map((id) => newLink(ctx, id)));
  return insertRows(ctx, invoiceLinks, links, { skipExisting: true });
}

async function readStored(ctx: BaseCtx, invoiceId: string): Promise<{ hash: string | null; url: string | null }> {
  const [link] = await ctx.read(ctx.db.select().from(invoiceLinks).where(eq(invoiceLinks.invoice_id, invoiceId)));
  return { hash: link?.token_hash ?? null, url: await unsealLink(ctx, "invoice", link) };
}

export async function readLink(ctx: BaseCtx, invoiceId: string): Promise<string | null> {
  return (await readStored(ctx, invoiceId)).url;
}

/** Deletes the link with that hash. If another has taken its place, the verb runs again. */
function dropLink(ctx: BaseCtx, id: string, hash: string | null): Effects {
  const ofInvoice = eq(invoiceLinks.invoice_id, id);
  const holds = sql`(select ${invoiceLinks.token_hash} from ${invoiceLinks} where ${ofInvoice}) is ${hash}`;
  return { guards: [{ name: "link_unchanged", holds }], statements: [ctx.db.delete(invoiceLinks).where(ofInvoice)] };
}

/** Answers with the link that the invoice has already, if it has one. */
export async function createLink(ctx: Ctx, id: string): Promise<Changes<string>> {
  const [invoice, { hash, url }] = await Promise.all([load(ctx, invoices, id), readStored(ctx, id)]);
  if (url) return answering(url);
  const link = await newLink(ctx, id);
  return join(answering(link.url, dropLink(ctx, id, hash)), {
    guards: [areIssued([invoice])],
    statements: insertRows(ctx, invoiceLinks, [link]),
    occurrences: [befell(invoice, "link_created")],
  });
}

export async function revokeLink(ctx: Ctx, id: string): Promise<Changes<undefined>> {
  const [invoice, { hash }] = await Promise.all([load(ctx, invoices, id), readStored(ctx, id)]);
  if (!hash) return answering(undefined);
  return answering(undefined, { ...dropLink(ctx, id, hash), occurrences: [befell(invoice, "link_revoked")] });
}

export async function openLink(ctx: BaseCtx, token: string): Promise<Printable> {
  const hash = await hashToken(token);
  const [[link], [settings]] = await Promise.all([
    ctx.read(ctx.db.select().from(invoiceLinks).where(eq(invoiceLinks.token_hash, hash))),
    ctx.read(ctx.db.select().from(workspace)),
  ]);
  if (!link || !settings) throw new Problem(404, "not_found", "This link is not valid. Ask the sender for a new one.");
  return readPrintable({ ...ctx, actor: automation, workspace: settings }, link.invoice_id);
}
