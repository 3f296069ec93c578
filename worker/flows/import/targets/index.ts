import type { ImportTarget } from "../../../../db/model/import/vocabulary";
import { anyTarget, type Target } from "../target";
import { dealTarget, leadTarget } from "./deals";
import { clientTarget, companyTarget, contactTarget } from "./parties";
import { taskTarget } from "./tasks";

export const targets: Readonly<Record<ImportTarget, Target>> = {
  leads: anyTarget(leadTarget),
  contacts: anyTarget(contactTarget),
  companies: anyTarget(companyTarget),
  deals: anyTarget(dealTarget),
  clients: anyTarget(clientTarget),
  tasks: anyTarget(taskTarget),
};
