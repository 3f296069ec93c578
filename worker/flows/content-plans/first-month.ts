// The plan of a retainer's month that onboarding makes.
import { eq } from "drizzle-orm";
import { z } from "zod";
import type { ServicePackage } from "../../../db/model/services";
import type { Project } from "../../../db/model/work";
import { workPeriods } from "../../../db/schema/retainers";
import type { Effects } from "../../lib/changes";
import type { Ctx } from "../../lib/context";
import { defineJob } from "../../lib/jobs";
import { load } from "../../lib/load";
import { packages } from "../../services/packages";
import { projects } from "../../work/projects";
import { keepMonthPlan } from "./month-plan";

/** Nothing, unless the project is a retainer's month. */
export async function planOnboardedMonth(
  ctx: Ctx,
  project: Project,
  servicePackage: ServicePackage,
  work: Effects,
): Promise<Effects> {
  if (servicePackage.billing !== "monthly") return {};
  const [period] = await ctx.read(ctx.db.select().from(workPeriods).where(eq(workPeriods.project_id, project.id)));
  if (!period) return {};
  const running = { from: period.start_date, to: period.end_date };
  return keepMonthPlan(ctx, {
    period,
    project,
    servicePackage,
    templates: servicePackage.task_templates,
    running,
    work,
  });
}

/** For an onboarding that no rule gives tasks. */
export const monthPlanJob = defineJob(
  "plan_month",
  z.object({ project_id: z.string(), package_id: z.string() }),
  async (ctx, { project_id, package_id }) => {
    const [project, servicePackage] = await Promise.all([
      load(ctx, projects, project_id),
      load(ctx, packages, package_id, { withTrash: true }),
    ]);
    return planOnboardedMonth(ctx, project, servicePackage, {});
  },
);
