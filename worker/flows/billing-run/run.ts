import type { RunOrder } from "../../../db/model/billing-run";
import type { Day } from "../../../db/model/days";
import type { Invoice } from "../../../db/model/invoices";
import { clientTargets } from "../../invoices/draft-invoices";
import { invoices } from "../../invoices/invoices";
import { issueInvoices } from "../../invoices/issue-invoices";
import { claimRows } from "../../lib/billables";
import { answering, type Changes, type Effects, join, mapAnswer } from "../../lib/changes";
import { commit } from "../../lib/commit";
import type { Ctx } from "../../lib/context";
import { conflict, Problem, toProblem } from "../../lib/problems";
import { changing } from "../../lib/records";
import { authorize } from "../../lib/resource";
import { markBilled } from "../../retainers/mark-billed";
import { takeUnbilledTime, timeIsAsRead } from "../../time/unbilled";
import { requireMail, sendInvoices } from "../invoice-documents/send-invoices";
import type { Composed } from "./compose";
import { absorbDrafts, draftsAreAsRead } from "./drafts";
import { planRun } from "./plan";

function previewChanged(): Problem {
  return conflict(
    "preview_changed",
    "What is due has changed since this preview. Nothing was billed: look at it again.",
  );
}

async function claimTime(ctx: Ctx, composed: Composed[], until: Day): Promise<Effects> {
  const wanted = composed.flatMap(({ parts, invoice }) =>
    parts.flatMap(({ time }) => (time ? [{ ...time, invoice_id: invoice.id }] : [])),
  );
  if (!wanted.length) return {};
  const payers = [...new Set(wanted.map(({ payer_id }) => payer_id))];
  const taken = await takeUnbilledTime(ctx, { until, payers, keys: wanted.map(({ key }) => key) });
  const byKey = new Map(taken.map((group) => [group.key, group]));
  const lines = wanted.map(({ key, minutes, invoice_id, line_id }) => {
    const group = byKey.get(key);
    if (group?.minutes !== minutes) throw previewChanged();
    return { invoice_id, line_id, claims: { time_entries: group.entry_ids } };
  });
  return join(answering(null, { guards: timeIsAsRead(taken) }), claimRows(ctx, lines));
}

/** Whoever bills any of it first makes a guard fail. The plan is then made again, and no longer has the fingerprint. */
async function draftPreviewed(ctx: Ctx, order: RunOrder): Promise<Changes<Invoice[]>> {
  authorize(ctx, "update", "invoice");
  const [{ preview, composed, waiting }] = await Promise.all([
    planRun(ctx, order),
    order.action === "send" && requireMail(ctx),
  ]);
  if (preview.fingerprint !== order.fingerprint) throw previewChanged();

  const planned = composed.map(({ invoice }) => invoice);
  const payers = clientTargets(planned.flatMap(({ client_id }) => waiting.clients.get(client_id) ?? []));
  const placed = composed.flatMap(({ parts, invoice }) =>
    parts.flatMap(({ due }) => (due ? [{ item: due, invoice_id: invoice.id }] : [])),
  );
  const drafting = changing(
    ctx,
    invoices,
    planned.map(({ id }) => id),
    composed.flatMap(({ records }) => records),
    payers,
  );
  return join(
    // Issuing holds each draft to its planned total, not to one that an edit may have given it since.
    order.action === "draft" ? drafting : mapAnswer(drafting, () => planned),
    absorbDrafts(
      ctx,
      composed.flatMap(({ mergers }) => mergers),
    ),
    await claimTime(ctx, composed, preview.time_until),
    markBilled(ctx, placed),
    { guards: draftsAreAsRead(composed.flatMap(({ records, invoice }) => (records.length ? [] : [invoice]))) },
  );
}

async function issueDrafted(ctx: Ctx, drafts: Invoice[], isSending: boolean): Promise<Changes<Invoice[]>> {
  const [issuing, sending] = await Promise.all([
    issueInvoices(
      ctx,
      drafts.map(({ id, total }) => ({ id, expected_total: total })),
    ),
    isSending
      ? sendInvoices(
          ctx,
          drafts.map(({ id }) => id),
        )
      : {},
  ]);
  return join(issuing, sending);
}

/** Two batches, each all or none. If the second fails, the next preview offers the drafts that the first has made. */
export async function runBilling(ctx: Ctx, order: RunOrder): Promise<Invoice[]> {
  const drafts = await commit(ctx, () => draftPreviewed(ctx, order));
  if (order.action === "draft" || !drafts.length) return drafts;
  try {
    return await commit(ctx, () => issueDrafted(ctx, drafts, order.action === "send"));
  } catch (error) {
    const { status, message, extras } = toProblem(error);
    const { retryAfterSeconds } = extras;
    const detail = `The drafts are made, but issuing them failed. ${message}`;
    throw new Problem(status >= 500 ? status : 409, "drafted_only", detail, { retryAfterSeconds });
  }
}
