import { sql } from "drizzle-orm";
import type { Invoice } from "../../../db/model/invoices";
import { invoices as table } from "../../../db/schema/invoices";
import { type Guard, type Occurrence, withDetail } from "../../lib/changes";
import { isAmong } from "../../lib/database";
import { conflict } from "../../lib/problems";

/** As much of an invoice as its mail, link and history need. */
export type InvoiceRef = Pick<Invoice, "id" | "name" | "client_id">;

/** Checked after the writes, so the same batch may be the one that issues them. */
export function areIssued(invoices: readonly InvoiceRef[]): Guard {
  const ids = invoices.map(({ id }) => id);
  return {
    name: "invoices_issued",
    holds: sql`not exists (select 1 from ${table} where ${isAmong(table.id, ids)} and +${table.status} = 'draft')`,
    problem: conflict("not_issued", "A draft cannot go to the client. Issue it first."),
    afterWrites: true,
  };
}

/** A line of the invoice's history. `detail` is shown after the action. */
export function befell({ id, name, client_id }: InvoiceRef, action: string, detail?: string): Occurrence {
  return {
    subject: { entity: "invoice", id, name, client_id, project_id: null },
    action,
    changes: withDetail(detail),
  };
}
