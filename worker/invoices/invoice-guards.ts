// What must hold of an invoice whichever verb changes it, and only the database can tell.
import { sql } from "drizzle-orm";
import type { Invoice } from "../../db/model/invoices";
import { invoices as table } from "../../db/schema/invoices";
import { billsNothing, linesHaveTheirRows } from "../lib/billables";
import type { Guard, RecordChange } from "../lib/changes";
import { isAmong } from "../lib/database";
import { conflict, invalid } from "../lib/problems";
import { editsOf, idsOf } from "../lib/roll-up";

function onlyDraftsAreDeleted(ids: string[]): Guard {
  return {
    name: "only_drafts_are_deleted",
    holds: sql`not exists (select 1 from ${table} where ${isAmong(table.id, ids)} and +${table.status} != 'draft')`,
    problem: conflict("invoice_issued", "An issued invoice cannot be deleted. Correct it with a credit note."),
  };
}

function mayChange(field: string, ids: string[]): Guard {
  return {
    name: "bills_nothing",
    holds: billsNothing(ids),
    problem: invalid({ [field]: "This draft bills time or a retainer's period. Remove those lines first." }),
    afterWrites: true,
  };
}

export function invoiceGuards(changes: RecordChange<Invoice>[]): Guard[] {
  const guarding = (ids: string[], guard: (ids: string[]) => Guard): Guard[] => (ids.length ? [guard(ids)] : []);
  return [
    ...guarding(idsOf(changes.filter(({ action }) => action === "deleted")), onlyDraftsAreDeleted),
    ...guarding(idsOf(editsOf(changes, ["lines", "deleted_at"])), linesHaveTheirRows),
    ...["client_id", "currency"].flatMap((field) =>
      guarding(idsOf(editsOf(changes, [field])), (ids) => mayChange(field, ids)),
    ),
  ];
}
