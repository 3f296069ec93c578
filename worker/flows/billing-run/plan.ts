import type { PlannedInvoice, RunChoice, RunPreview } from "../../../db/model/billing-run";
import { type Ctx, today } from "../../lib/context";
import { only } from "../../lib/load";
import { isMailSetUp } from "../../lib/mail";
import { hashToken } from "../../lib/secrets";
import { unprintableOf } from "../invoice-documents/print-warnings";
import { recipientsOf } from "../invoice-documents/recipients";
import { type Composed, compose } from "./compose";
import { countOtherDrafts } from "./drafts";
import { type Group, groupParts, refusalOf } from "./group-parts";
import { readWaiting, type Waiting } from "./parts";

interface Planned {
  shown: Omit<PlannedInvoice, "unprintable">;
  composed?: Composed;
}

function planInvoice(ctx: Ctx, waiting: Waiting, { parts, kept_apart }: Group, leftOut: ReadonlySet<string>): Planned {
  const { payer_id, currency } = only(parts);
  const nameOf = (id: string): string => waiting.clients.get(id)?.name ?? "";
  const payer = waiting.clients.get(payer_id);
  const shown = {
    ...{ client_id: payer_id, client_name: nameOf(payer_id), currency, kept_apart, total: null, problem: null },
    items: parts.map((part) => ({ ...part, client_name: nameOf(part.client_id), is_left_out: leftOut.has(part.key) })),
    recipients: payer ? recipientsOf({ billing_emails: [], ...payer }) : [],
  };
  const chosen = parts.filter(({ key }) => !leftOut.has(key));
  if (!chosen.length) return { shown };
  try {
    const composed = compose(ctx, waiting, chosen);
    return { shown: { ...shown, total: composed.invoice.total }, composed };
  } catch (error) {
    return { shown: { ...shown, problem: refusalOf(error), kept_apart: null } };
  }
}

/** Of all that the person agrees to. New records' ids differ from one planning to the next, and are no part of it. */
function fingerprintOf(planned: Planned[]): Promise<string> {
  const agreed = planned.flatMap(({ shown, composed }) => {
    if (!composed) return [];
    const { id: _id, user_id: _maker, created_at: _made, updated_at: _edited, lines, ...invoice } = composed.invoice;
    const sources = composed.parts.map(({ key, invoice_id }) => [key, invoice_id]);
    return [[invoice, lines.map(({ id: _line, ...line }) => line), sources, shown.recipients]];
  });
  return hashToken(JSON.stringify(agreed));
}

function totalsOf(composed: Composed[]): RunPreview["totals"] {
  return [...Map.groupBy(composed, ({ invoice }) => invoice.currency)]
    .map(([currency, own]) => ({
      currency,
      count: own.length,
      total: own.reduce((sum, { invoice }) => sum + invoice.total, 0),
    }))
    .sort((a, b) => a.currency.localeCompare(b.currency));
}

export interface Plan {
  preview: RunPreview;
  composed: Composed[];
  waiting: Waiting;
}

/** What a run with these choices would make. It reads in one trip, and writes nothing. */
export async function planRun(ctx: Ctx, choice: RunChoice): Promise<Plan> {
  const { until = today(ctx), time_until = until, combine = false } = choice;
  const [waiting, other_draft_count, can_send] = await Promise.all([
    readWaiting(ctx, until, time_until),
    countOtherDrafts(ctx),
    isMailSetUp(ctx),
  ]);
  const { groups, has_more } = groupParts(waiting, combine);
  const leftOut = new Set(choice.left_out);
  const planned = groups.map((group) => planInvoice(ctx, waiting, group, leftOut));
  const composed = planned.flatMap((invoice) => invoice.composed ?? []);
  const invoices: PlannedInvoice[] = [];
  for (const { shown, composed: own } of planned)
    invoices.push({ ...shown, unprintable: own ? await unprintableOf(ctx, own.invoice, waiting) : [] });
  const preview = {
    ...{ until, time_until, has_more, can_send, other_draft_count, unrated_minutes: waiting.unrated_minutes },
    invoices,
    totals: totalsOf(composed),
    fingerprint: await fingerprintOf(planned),
  };
  return { preview, composed, waiting };
}
