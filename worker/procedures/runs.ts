import { procedureKinds } from "../../db/model/procedure-kinds";
import { ProcedureRun } from "../../db/model/procedures";
import { procedureRunStatuses } from "../../db/model/vocabulary";
import { procedureRuns as table } from "../../db/schema/procedures";
import { choiceFilter } from "../lib/filters";
import { defineResource } from "../lib/resource";

export const procedureRuns = defineResource<ProcedureRun>({
  entity: "procedure_run",
  shape: ProcedureRun,
  filters: {
    kind: choiceFilter("kind", table.kind, procedureKinds),
    status: choiceFilter("status", table.status, procedureRunStatuses),
  },
});
