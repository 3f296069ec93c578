import { eq } from "drizzle-orm";
import { clients } from "../../../db/schema/clients";
import { invoices as table } from "../../../db/schema/invoices";
import type { BaseCtx } from "../../lib/context";
import { isAmong } from "../../lib/database";

/** A client's billing recipients, or else its own address. */
export function recipientsOf({ billing_emails, email }: { billing_emails: string[]; email: string | null }): string[] {
  return billing_emails.length ? billing_emails : email ? [email] : [];
}

/** By invoice: the recipients that its client has now. */
export async function readRecipients(ctx: BaseCtx, invoiceIds: readonly string[]): Promise<Map<string, string[]>> {
  const rows = await ctx.read(
    ctx.db
      .select({ id: table.id, billing_emails: clients.billing_emails, email: clients.email })
      .from(table)
      .innerJoin(clients, eq(clients.id, table.client_id))
      .where(isAmong(table.id, invoiceIds)),
  );
  return new Map(rows.map((row) => [row.id, recipientsOf(row)]));
}
