import { sql } from "drizzle-orm";
import type { Client } from "../../db/model/clients";
import { clients as table } from "../../db/schema/clients";
import type { Guard, RecordChange } from "../lib/changes";
import { isAmong } from "../lib/database";
import { invalid } from "../lib/problems";
import { idsOf } from "../lib/roll-up";

/** Billing to another client goes one step and no further, so an invoice's payer is never in doubt. */
export function payersPayThemselves(changes: RecordChange<Client>[]): Guard[] {
  const ids = idsOf(
    changes.filter(
      ({ after, fields }) => after.payer_id && fields.some((field) => ["payer_id", "deleted_at"].includes(field)),
    ),
  );
  const noChainThrough = (end: "brand" | "payer", message: string): Guard => ({
    name: "payer_pays_itself",
    holds: sql`not exists (select 1 from ${table} as brand join ${table} as payer on payer.id = brand.payer_id
      where ${isAmong(sql.raw(`${end}.id`), ids)} and brand.deleted_at is null and +payer.payer_id is not null)`,
    problem: invalid({ payer_id: message }),
    afterWrites: true,
  });
  if (!ids.length) return [];
  return [
    noChainThrough("brand", "Choose another client, and one that pays its own invoices."),
    noChainThrough("payer", "Other clients are billed to this one, so it must pay its own invoices."),
  ];
}
