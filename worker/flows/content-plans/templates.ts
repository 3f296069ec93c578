import { defaultPlanTemplates } from "../../../db/defaults/plan-templates";
import { PlanTemplate } from "../../../db/model/plan-templates";
import type { RecordChange } from "../../lib/changes";
import type { Ctx } from "../../lib/context";
import { draftNew } from "../../lib/drafts";
import { defineResource } from "../../lib/resource";

export const planTemplates = defineResource<PlanTemplate>({
  entity: "plan_template",
  shape: PlanTemplate,
  defaultSort: "created_at",
});

export function draftDefaultTemplates(ctx: Ctx): RecordChange[] {
  return defaultPlanTemplates.map((values) => draftNew(ctx, planTemplates, values));
}
