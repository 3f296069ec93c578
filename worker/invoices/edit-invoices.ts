import type { BillingSettings } from "../../db/model/billing-settings";
import type { Invoice, InvoicePatch } from "../../db/model/invoices";
import { isSame } from "../../db/model/values";
import { claimRows } from "../lib/billables";
import { type Changes, join } from "../lib/changes";
import type { Ctx } from "../lib/context";
import { draftEdit } from "../lib/drafts";
import { loadAll } from "../lib/load";
import { applyEdits, changing, type Edit } from "../lib/records";
import { authorize } from "../lib/resource";
import { startOf } from "./billed-clients";
import { readBillingSettings } from "./billing-settings";
import { clientTargets } from "./draft-invoices";
import { invoices } from "./invoices";
import { claimsOf, completeLines, type LineInput, type Mentioned, readMentioned } from "./lines";
import { frozen } from "./settle-invoice";

export type InvoiceEdit = Omit<Edit<Invoice>, "lines"> & Pick<InvoicePatch, "lines">;

/** A draft that goes to another client starts from that one. Its currency stays once it has prices. */
function readdressed(
  ctx: Ctx,
  settings: BillingSettings,
  mentioned: Mentioned,
  draft: Invoice,
  client_id: string,
): Partial<Invoice> {
  const start = startOf(ctx, settings, mentioned.clients, client_id);
  return {
    ...start,
    currency: draft.lines.length ? draft.currency : start.currency,
    lines: draft.lines.map((line) => ({
      ...line,
      client_id,
      taxes: isSame(line.taxes, draft.default_taxes) ? start.default_taxes : line.taxes,
    })),
  };
}

async function loadDrafts(ctx: Ctx, edits: readonly { id: string }[]): Promise<Invoice[]> {
  authorize(ctx, "update", "invoice");
  const records = await loadAll(
    ctx,
    invoices,
    edits.map(({ id }) => id),
  );
  const issued = records.find(({ status }) => status !== "draft");
  if (issued) throw frozen(issued);
  return records;
}

export async function editInvoices(ctx: Ctx, edits: readonly InvoiceEdit[]): Promise<Changes<Invoice[]>> {
  const [records, mentioned, settings] = await Promise.all([
    loadDrafts(ctx, edits),
    readMentioned(ctx, edits),
    readBillingSettings(ctx),
  ]);
  const completed = edits.map(({ client_id, lines: lineInputs, ...values }, index): Edit<Invoice> => {
    const draft = records[index] as Invoice;
    const moved =
      client_id && client_id !== draft.client_id ? readdressed(ctx, settings, mentioned, draft, client_id) : {};
    if (!lineInputs) return { ...moved, ...values };
    const base = { ...draft, ...moved };
    const defaults = { client_id: client_id ?? draft.client_id, taxes: base.default_taxes, earlier: base.lines };
    return { ...moved, ...values, lines: completeLines(lineInputs, mentioned, defaults) };
  });
  const payers = completed.flatMap(({ client_id }) => mentioned.clients.get(client_id ?? "") ?? []);
  return applyEdits(ctx, invoices, { records, targets: clientTargets(payers) }, completed);
}

export interface AddedLines {
  /** Of the draft. Name each once. */
  id: string;
  lines: readonly LineInput[];
}

/** Appends lines to drafts. A line whose id is there already is left out. */
export async function addLines(ctx: Ctx, additions: readonly AddedLines[]): Promise<Changes<Invoice[]>> {
  const [drafts, mentioned] = await Promise.all([loadDrafts(ctx, additions), readMentioned(ctx, additions)]);
  const added = drafts.map((draft, index) => {
    const present = new Set(draft.lines.map(({ id }) => id));
    const inputs = additions[index]?.lines.filter(({ id = "" }) => !present.has(id)) ?? [];
    const lines = completeLines(inputs, mentioned, { client_id: draft.client_id, taxes: draft.default_taxes });
    return {
      records: draftEdit(ctx, invoices, draft, { lines: [...draft.lines, ...lines] }),
      claims: claimsOf(draft.id, inputs, lines),
    };
  });
  return join(
    changing(
      ctx,
      invoices,
      drafts.map(({ id }) => id),
      added.flatMap(({ records }) => records),
    ),
    claimRows(
      ctx,
      added.flatMap(({ claims }) => claims),
    ),
  );
}
