// Converting, losing and reopening. Winning reaches into other areas, and is a flow.
import { type Day, dayAt } from "../../db/model/days";
import type { Conversion, Loss } from "../../db/model/deal-actions";
import type { Deal } from "../../db/model/deals";
import type { Changes } from "../lib/changes";
import type { Ctx } from "../lib/context";
import { draftEdit } from "../lib/drafts";
import { load } from "../lib/load";
import { conflict, invalid } from "../lib/problems";
import { changing, single } from "../lib/records";
import { momentOf } from "./deal-stays";
import { deals } from "./deals";
import { refuseFuture } from "./save-deals";

export function refuseClosed({ name, status }: Deal): void {
  if (status !== "open") throw conflict("deal_closed", `"${name}" is ${status}. Reopen it first.`);
}

/** A step that is recorded afterwards cannot lie before the one that led to it. */
export function checkDayOfStep(ctx: Ctx, deal: Deal, field: string, day: Day | undefined): void {
  refuseFuture(ctx, field, day);
  const entered = dayAt(new Date(deal.phase_entered_at), ctx.workspace.time_zone);
  // A day that became a moment may be read back as the next one, east of UTC+12.
  if (day && day < entered && momentOf(ctx, day) < deal.phase_entered_at)
    throw invalid({ [field]: `Choose ${entered}, when the deal entered its stage, or a later day.` });
}

function change(ctx: Ctx, deal: Deal, values: Partial<Deal>, action: string): Changes<Deal> {
  return single(changing(ctx, deals, [deal.id], draftEdit(ctx, deals, deal, values, { action })));
}

export async function convertDeal(ctx: Ctx, id: string, { phase, date }: Conversion): Promise<Changes<Deal>> {
  const deal = await load(ctx, deals, id);
  refuseClosed(deal);
  if (deal.phase === phase) return change(ctx, deal, {}, "converted");
  checkDayOfStep(ctx, deal, "date", date);
  // Always after the stay before it, also on the same day.
  const earliest = new Date(Date.parse(deal.phase_entered_at) + 1).toISOString();
  const phase_entered_at = date && [momentOf(ctx, date), earliest].sort().at(-1);
  return change(ctx, deal, { phase, phase_entered_at }, "converted");
}

export async function loseDeal(ctx: Ctx, id: string, loss: Loss): Promise<Changes<Deal>> {
  const deal = await load(ctx, deals, id);
  if (deal.status === "lost") return change(ctx, deal, {}, "lost");
  refuseClosed(deal);
  checkDayOfStep(ctx, deal, "closed_date", loss.closed_date);
  return change(ctx, deal, { ...loss, status: "lost" }, "lost");
}

/** The client and the projects of a won deal stay. */
export async function reopenDeal(ctx: Ctx, id: string): Promise<Changes<Deal>> {
  return change(ctx, await load(ctx, deals, id), { status: "open" }, "reopened");
}
