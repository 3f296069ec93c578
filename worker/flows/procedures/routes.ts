import { ProcedurePatch, ProcedureRunPatch } from "../../../db/model/procedures";
import type { Area } from "../../lib/area";
import { readRoutes, trashRoutes, updateRoutes } from "../../lib/crud";
import { procedures } from "../../procedures/procedures";
import { procedureRuns } from "../../procedures/runs";

export const procedureFlow: Area = {
  routes: {
    "/procedures": readRoutes(procedures).route("/", updateRoutes(procedures, ProcedurePatch)),
    "/procedure-runs": readRoutes(procedureRuns)
      .route("/", updateRoutes(procedureRuns, ProcedureRunPatch))
      .route("/", trashRoutes(procedureRuns)),
  },
};
