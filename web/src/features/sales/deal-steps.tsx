// Taking a deal on: converting, winning, losing and reopening.
import { lazy } from "react";
import type { Deal } from "../../../../db/model/deals";
import { type DealPhase, dealPhases } from "../../../../db/model/vocabulary";
import { answerOf } from "../../data/http";
import type { Values } from "../../data/pending";
import { sendAction } from "../../data/writes";
import { attempt } from "../../kit/action";
import { openDialog } from "../../ui/dialog";
import { notify } from "../../ui/toast";
import { dealsApi } from "./sales-api";

const LeadDialog = lazy(() => import("./lead-dialog"));
const WinDialog = lazy(() => import("./win-dialog"));
const LoseDialog = lazy(() => import("./lose-dialog"));

export function openNewLead(inherited: Values = {}): void {
  void openDialog(<LeadDialog inherited={inherited} />);
}

function sendConversion(id: string, phase: DealPhase): Promise<void> {
  return sendAction("deal", id, { phase }, () => answerOf(dealsApi[":id"].convert.$post({ param: { id }, json: { phase } })));
}

export async function convertDeal(deal: Deal, phase: DealPhase): Promise<void> {
  await sendConversion(deal.id, phase);
  notify.undoable(`Converted to ${dealPhases[phase].toLowerCase()}`, () => attempt(() => sendConversion(deal.id, deal.phase)));
}

export async function reopenDeal({ id, status, client_name }: Deal): Promise<void> {
  await sendAction("deal", id, { status: "open" }, () => answerOf(dealsApi[":id"].reopen.$post({ param: { id } })));
  const description = status === "won" && client_name ? `The client ${client_name} and its projects stay.` : undefined;
  notify.success("Deal reopened", { description });
}

export async function changeStatus(deal: Deal, status: Deal["status"]): Promise<void> {
  if (status === "open") return reopenDeal(deal);
  if (deal.status !== "open") return notify.error(`"${deal.name}" is ${deal.status}. Reopen it first.`);
  return openDialog(status === "won" ? <WinDialog deal={deal} /> : <LoseDialog deal={deal} />);
}
