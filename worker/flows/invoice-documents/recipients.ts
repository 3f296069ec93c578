import { eq } from "drizzle-orm";
import { clients } from "../../../db/schema/clients";
import { invoices as table } from "../../../db/schema/invoices";
import type { BaseCtx } from "../../lib/context";
import { isAmong } from "../../lib/database";

/** By invoice: the billing recipients that its client has now, or else the client's own address. */
export async function readRecipients(ctx: BaseCtx, invoiceIds: readonly string[]): Promise<Map<string, string[]>> {
  const rows = await ctx.read(
    ctx.db
      .select({ id: table.id, billing_emails: clients.billing_emails, email: clients.email })
      .from(table)
      .innerJoin(clients, eq(clients.id, table.client_id))
      .where(isAmong(table.id, invoiceIds)),
  );
  return new Map(
    rows.map(({ id, billing_emails, email }) => [id, billing_emails.length ? billing_emails : email ? [email] : []]),
  );
}
