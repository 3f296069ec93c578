import { isNull, sql } from "drizzle-orm";
import { defaultPlanTemplates } from "../../../db/defaults/plan-templates";
import { withServing } from "../../../db/defaults/workflow";
import { automation } from "../../../db/model/permissions";
import { PlanTemplate } from "../../../db/model/plan-templates";
import { planTemplates as table } from "../../../db/schema/content-plans";
import { workspace } from "../../../db/schema/people";
import { servicePackages } from "../../../db/schema/services";
import { answering, type Changes, type RecordChange } from "../../lib/changes";
import { commit } from "../../lib/commit";
import type { BaseCtx, Ctx } from "../../lib/context";
import { draftEdit, draftNew } from "../../lib/drafts";
import { defineResource } from "../../lib/resource";
import { packages } from "../../services/packages";

export const planTemplates = defineResource<PlanTemplate>({
  entity: "plan_template",
  shape: PlanTemplate,
  defaultSort: "created_at",
});

export function draftDefaultTemplates(ctx: Ctx): RecordChange[] {
  return defaultPlanTemplates.map((values) => draftNew(ctx, planTemplates, values));
}

// Those in the trash count, so templates that were deleted stay so.
const hasNone = sql`not exists (select 1 from ${table})`;

async function furnish(ctx: Ctx): Promise<Changes<null>> {
  const [[isBare], stored] = await Promise.all([
    ctx.read(ctx.db.select({ id: workspace.id }).from(workspace).where(hasNone)),
    ctx.read(ctx.db.select().from(servicePackages).where(isNull(servicePackages.deleted_at))),
  ]);
  if (!isBare) return answering(null);
  const served = stored.flatMap((before) =>
    draftEdit(ctx, packages, before, {
      task_templates: before.task_templates.map((template) => (template.serves ? template : withServing(template))),
    }),
  );
  return answering(null, {
    records: [...draftDefaultTemplates(ctx), ...served],
    guards: [{ name: "no_templates", holds: hasNone }],
  });
}

/** A workspace that has never had a plan template gets the defaults, and its packages learn what their tasks serve. */
export async function furnishOlderWorkspace(base: BaseCtx): Promise<void> {
  const [settings] = await base.read(base.db.select().from(workspace).where(hasNone));
  if (!settings) return;
  const ctx = { ...base, actor: automation, workspace: settings };
  await commit(ctx, () => furnish(ctx));
}
