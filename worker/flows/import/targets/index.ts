import type { ImportTarget } from "../../../../db/model/import/vocabulary";
import type { Target } from "../target";
import { dealTarget, leadTarget } from "./deals";
import { clientTarget, companyTarget, contactTarget } from "./parties";
import { taskTarget } from "./tasks";

export const targets: Readonly<Record<ImportTarget, Target>> = {
  leads: leadTarget,
  contacts: contactTarget,
  companies: companyTarget,
  deals: dealTarget,
  clients: clientTarget,
  tasks: taskTarget,
};
