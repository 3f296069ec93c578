import type { Deal } from "../../../../db/model/deals";
import { type DealPhase, dealPhases } from "../../../../db/model/vocabulary";
import { answerOf } from "../../data/http";
import { sendAction } from "../../data/writes";
import { attempt } from "../../kit/action";
import { notify } from "../../ui/toast";
import { dealsApi } from "./sales-api";

function sendConversion(id: string, phase: DealPhase): Promise<void> {
  return sendAction("deal", id, { phase }, () =>
    answerOf(dealsApi[":id"].convert.$post({ param: { id }, json: { phase } })),
  );
}

export async function convertDeal(deal: Deal, phase: DealPhase): Promise<void> {
  await sendConversion(deal.id, phase);
  notify.undoable(`Converted to ${dealPhases[phase].toLowerCase()}`, () =>
    attempt(() => sendConversion(deal.id, deal.phase)),
  );
}

export async function reopenDeal({ id, status, client_name }: Deal): Promise<void> {
  await sendAction("deal", id, { status: "open" }, () => answerOf(dealsApi[":id"].reopen.$post({ param: { id } })));
  const description = status === "won" && client_name ? `The client ${client_name} and its projects stay.` : undefined;
  notify.success("Deal reopened", { description });
}
