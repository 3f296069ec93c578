import { lazy } from "react";
import type { Deal } from "../../../../db/model/deals";
import { openDialog } from "../../ui/dialog";
import { notify } from "../../ui/toast";
import { reopenDeal } from "./deal-steps";

const WinDialog = lazy(() => import("./win-dialog"));
const LoseDialog = lazy(() => import("./lose-dialog"));

/** Winning and losing ask first. */
export async function changeStatus(deal: Deal, status: Deal["status"]): Promise<void> {
  if (status === "open") return reopenDeal(deal);
  if (deal.status !== "open") return notify.error(`"${deal.name}" is ${deal.status}. Reopen it first.`);
  return openDialog(status === "won" ? <WinDialog deal={deal} /> : <LoseDialog deal={deal} />);
}
