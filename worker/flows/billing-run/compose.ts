// One invoice from its parts. The preview shows the very records that the run writes.

import { reference } from "../../../db/model/invoice-fields";
import { type InvoiceLine, invoiceLimits } from "../../../db/model/invoice-lines";
import type { Invoice } from "../../../db/model/invoices";
import { startOf } from "../../invoices/billed-clients";
import { clientTargets } from "../../invoices/draft-invoices";
import { invoices } from "../../invoices/invoices";
import { checkReady } from "../../invoices/issue-invoices";
import { completeLines } from "../../invoices/lines";
import type { RecordChange } from "../../lib/changes";
import type { Ctx } from "../../lib/context";
import { draftEdit, draftNew, newId } from "../../lib/drafts";
import { only } from "../../lib/load";
import { conflict } from "../../lib/problems";
import type { Merger } from "./drafts";
import type { Part, Waiting } from "./parts";

export interface Composed {
  parts: Part[];
  /** As it will be. */
  invoice: Invoice;
  /** None for a draft that stays as it is. */
  records: RecordChange<Invoice>[];
  mergers: Merger[];
}

type Contribution = Pick<Invoice, "lines" | "order_number">;

function contributionOf(ctx: Ctx, { settings, clients }: Waiting, part: Part): Contribution {
  if (part.waiting) return part.waiting.draft;
  const { default_taxes: taxes, order_number } = startOf(ctx, settings, clients, part.client_id);
  const packageIds = new Set(part.lines.flatMap(({ package_id }) => package_id ?? []));
  const lines = completeLines(part.lines, { clients, packageIds }, { client_id: part.client_id, taxes });
  return { lines, order_number };
}

/** A payer with several brands on one invoice must be able to tell whose each line is. */
function withBrands(lines: InvoiceLine[], { clients }: Waiting): InvoiceLine[] {
  if (new Set(lines.map(({ client_id }) => client_id)).size < 2) return lines;
  return lines.map((line) => {
    const brand = clients.get(line.client_id ?? "")?.name ?? "";
    const description = `${brand}: ${line.description}`;
    const isKept = line.description.includes(brand) || description.length > invoiceLimits.descriptionLength;
    return isKept ? line : { ...line, description };
  });
}

function orderNumberOf(contributions: Contribution[]): string | null {
  const all = [...new Set(contributions.flatMap(({ order_number }) => order_number?.split(", ") ?? []))].join(", ");
  if (reference.safeParse(all).success) return all || null;
  throw conflict("too_many_orders", "These have more order numbers than fit on one invoice. Leave some of them out.");
}

/** The first draft among the parts takes in the rest. Throws a `Problem` if they make no invoice that can be issued. */
export function compose(ctx: Ctx, waiting: Waiting, parts: Part[]): Composed {
  const { client_id, payer_id, currency } = only(parts);
  const payer = waiting.clients.get(payer_id);
  if (!payer || payer.deleted_at)
    throw conflict("client_deleted", `${payer?.name ?? "The client"} is in the trash. Restore the client first.`);
  const objection = parts.find((part) => part.waiting?.objection)?.waiting?.objection;
  if (objection) throw conflict("draft_outdated", objection);

  const [host, ...absorbed] = parts.flatMap((part) => part.waiting?.draft ?? []);
  const id = host?.id ?? newId();
  const contributions = parts.map((part) => contributionOf(ctx, waiting, part));
  const days = parts
    .flatMap(({ period_start, period_end }) => [period_start, period_end])
    .filter((day) => day !== null)
    .sort();
  const values = {
    lines: withBrands(
      contributions.flatMap(({ lines }) => lines),
      waiting,
    ),
    order_number: orderNumberOf(contributions),
    period_start: days[0] ?? null,
    period_end: days.at(-1) ?? null,
  };
  const anew = (): RecordChange<Invoice> => {
    const start = startOf(ctx, waiting.settings, waiting.clients, client_id);
    return draftNew(ctx, invoices, { ...start, ...values, id, currency }, clientTargets([payer]));
  };
  const records = host ? draftEdit(ctx, invoices, host, parts.length > 1 ? values : {}) : [anew()];
  const invoice = records[0]?.after ?? (host as Invoice);
  checkReady(invoice);
  return { parts, invoice, records, mergers: absorbed.map((from) => ({ from, into_id: id })) };
}
