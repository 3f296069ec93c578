import { defaultProcedures } from "../../db/defaults/procedures";
import { procedureKinds } from "../../db/model/procedure-kinds";
import { Procedure, type ProcedureStep } from "../../db/model/procedures";
import { isSame } from "../../db/model/values";
import { valuesOf } from "../../db/model/vocabulary";
import { procedures as table } from "../../db/schema/procedures";
import type { RecordChange } from "../lib/changes";
import type { Ctx } from "../lib/context";
import { draftNew } from "../lib/drafts";
import { choiceFilter } from "../lib/filters";
import { invalid } from "../lib/problems";
import { type Draft, defineResource } from "../lib/resource";

function actionsOf(steps: ProcedureStep[]): string[] {
  return steps.flatMap(({ action }) => action ?? []);
}

/** Each action works on what those before it have made. */
function keepActions(_ctx: Ctx, { before, after }: Draft<Procedure>): Partial<Procedure> {
  if (before && !isSame(actionsOf(before.steps), actionsOf(after.steps)))
    throw invalid({ steps: `Keep the steps that do the work, in this order: ${actionsOf(before.steps).join(", ")}.` });
  return {};
}

export const procedures = defineResource<Procedure>({
  entity: "procedure",
  shape: Procedure,
  filters: { kind: choiceFilter("kind", table.kind, procedureKinds) },
  defaultSort: "created_at",
  settle: keepActions,
});

export function draftDefaultProcedures(ctx: Ctx): RecordChange[] {
  return valuesOf(procedureKinds).map((kind) =>
    draftNew(ctx, procedures, { kind, name: procedureKinds[kind], ...defaultProcedures[kind] }),
  );
}
