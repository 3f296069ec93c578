// Creating and editing deals as people do, with the checks that an import's old records need not pass.
import type { Day } from "../../db/model/days";
import type { Deal } from "../../db/model/deals";
import type { Changes } from "../lib/changes";
import { type Ctx, today } from "../lib/context";
import { invalid } from "../lib/problems";
import { applyEdits, createRecords, type Edit, readForEdits } from "../lib/records";
import { deals } from "./deals";
import { followingValue, readListed, withListedNames } from "./listed-links";

export function refuseFuture(ctx: Ctx, field: string, day: Day | undefined): void {
  if (day && day > today(ctx)) throw invalid({ [field]: "Choose today or an earlier day." });
}

export async function createDeals(ctx: Ctx, inputs: Partial<Deal>[]): Promise<Changes<Deal[]>> {
  for (const { opened_date } of inputs) refuseFuture(ctx, "opened_date", opened_date);
  const [listed, changes] = await Promise.all([readListed(ctx, inputs), createRecords(ctx, deals, inputs)]);
  for (const input of inputs) withListedNames(input, null, listed);
  return changes;
}

function refuseMisfit(deal: Deal, edit: Edit<Deal>): void {
  if (edit.lost_reason !== undefined && deal.status !== "lost")
    throw invalid({ lost_reason: "Only a lost deal has a reason. Mark it as lost first." });
  if (deal.status !== "open" && (edit.probability ?? deal.probability) !== deal.probability)
    throw invalid({ probability: `This deal is ${deal.status}. Reopen it to give it a probability.` });
}

export async function updateDeals(ctx: Ctx, edits: Edit<Deal>[]): Promise<Changes<Deal[]>> {
  const [basis, listed] = await Promise.all([readForEdits(ctx, deals, edits), readListed(ctx, edits)]);
  const named = edits.map((edit, index) => {
    const deal = basis.records[index] as Deal;
    refuseMisfit(deal, edit);
    const isRepriced = deal.status === "open" && edit.value === undefined && edit.currency === undefined;
    const following = isRepriced && edit.package_ids && followingValue(deal, edit.package_ids, listed);
    return withListedNames({ ...edit, ...following }, deal, listed);
  });
  return applyEdits(ctx, deals, basis, named);
}
