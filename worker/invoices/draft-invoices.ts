import type { Invoice, NewInvoice } from "../../db/model/invoices";
import { claimRows } from "../lib/billables";
import { type Changes, join } from "../lib/changes";
import type { Ctx } from "../lib/context";
import { differing, draftNew, newId } from "../lib/drafts";
import { type LinkTargets, linkGuards } from "../lib/links";
import { lookUp } from "../lib/load";
import { changing, idTaken } from "../lib/records";
import { authorize } from "../lib/resource";
import { type BilledClient, startOf } from "./billed-clients";
import { readBillingSettings } from "./billing-settings";
import { invoices } from "./invoices";
import { claimsOf, completeLines, type LineInput, readMentioned } from "./lines";

export type DraftInput = Omit<NewInvoice, "lines"> & { id?: string; lines?: readonly LineInput[] };

export function clientTargets(clients: Iterable<BilledClient>): LinkTargets {
  return new Map([...clients].map(({ id, name }) => [id, { entity: "client", id, name, client_id: id }]));
}

/**
 * Drafts invoices, each starting from its client. An id that exists gives that invoice, and claims nothing.
 * `unsavedClients` are made in the same batch, and their changes must come first in the join.
 */
export async function draftInvoices(
  ctx: Ctx,
  inputs: readonly DraftInput[],
  unsavedClients: readonly BilledClient[] = [],
): Promise<Changes<Invoice[]>> {
  authorize(ctx, "create", "invoice");
  const identified = inputs.map((input) => ({ ...input, id: input.id ?? newId() }));
  const ids = identified.map(({ id }) => id);
  const [existing, mentioned, settings] = await Promise.all([
    lookUp(ctx, invoices, ids),
    readMentioned(ctx, inputs, unsavedClients),
    readBillingSettings(ctx),
  ]);
  if ([...existing.values()].some(({ deleted_at }) => deleted_at)) throw idTaken();

  const targets = clientTargets(mentioned.clients.values());
  const drafts = identified
    .filter(({ id }) => !existing.has(id))
    .map(({ client_id, lines: lineInputs = [], ...values }) => {
      const start = startOf(ctx, settings, mentioned.clients, client_id);
      const lines = completeLines(lineInputs, mentioned, { client_id, taxes: start.default_taxes });
      const change = draftNew(ctx, invoices, { ...start, ...differing(null, values), lines }, targets);
      return { change, claims: claimsOf(values.id, lineInputs, lines) };
    });
  const records = drafts.map(({ change }) => change);
  const storedPayers = records
    .filter(({ after }) => !unsavedClients.some(({ id }) => id === after.client_id))
    .flatMap(({ after }) => targets.get(after.client_id) ?? []);
  return join(
    changing(ctx, invoices, ids, records),
    { guards: linkGuards(storedPayers) },
    claimRows(
      ctx,
      drafts.flatMap(({ claims }) => claims),
    ),
  );
}
