import { lazy } from "react";
import type { Values } from "../../data/pending";
import { openDialog } from "../../ui/dialog";
import type { PartyEntity } from "./party-fields";

const LeadDialog = lazy(() => import("./lead-dialog"));
const PartyDialog = lazy(() => import("./party-dialog"));

export function openNewLead(inherited: Values = {}): void {
  void openDialog(<LeadDialog inherited={inherited} />);
}

export function openNewParty(entity: PartyEntity, inherited: Values = {}): void {
  void openDialog(<PartyDialog entity={entity} inherited={inherited} />);
}
