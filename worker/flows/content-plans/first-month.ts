// The plan of a retainer's month that onboarding makes.
import { eq } from "drizzle-orm";
import { z } from "zod";
import { workPeriods } from "../../../db/schema/retainers";
import { answering, type Effects, join, type NewJob } from "../../lib/changes";
import type { Ctx } from "../../lib/context";
import { defineJob, markDone } from "../../lib/jobs";
import { load } from "../../lib/load";
import type { WorkPeriodRow } from "../../retainers/read-retainers";
import { packages } from "../../services/packages";
import { projects } from "../../work/projects";
import { keepMonthPlan, type Month } from "./month-plan";

export async function readPeriodOf(ctx: Ctx, projectId: string): Promise<WorkPeriodRow | undefined> {
  return (await ctx.read(ctx.db.select().from(workPeriods).where(eq(workPeriods.project_id, projectId))))[0];
}

type Onboarded = Pick<Month, "project" | "servicePackage" | "work"> & { period: WorkPeriodRow | undefined };

/** Nothing, unless the project is a retainer's month. */
async function planMonth(ctx: Ctx, { period, ...month }: Onboarded): Promise<Effects> {
  const { billing, task_templates: templates } = month.servicePackage;
  if (billing !== "monthly" || !period) return {};
  return keepMonthPlan(ctx, { ...month, period, templates, running: { from: period.start_date, to: period.end_date } });
}

/** For an onboarding that no rule gives tasks. */
export const monthPlanJob = defineJob(
  "plan_month",
  z.object({ project_id: z.string(), package_id: z.string() }),
  async (ctx, { project_id, package_id }) => {
    const [project, servicePackage, period] = await Promise.all([
      load(ctx, projects, project_id),
      load(ctx, packages, package_id, { withTrash: true }),
      readPeriodOf(ctx, project_id),
    ]);
    return planMonth(ctx, { project, servicePackage, period, work: {} });
  },
);

export function awaitedMonthPlan(project_id: string, package_id: string): NewJob {
  return monthPlanJob.create({
    key: project_id,
    subject_id: project_id,
    isAwaited: true,
    payload: { project_id, package_id },
  });
}

/** In the batch of the project's tasks, which leaves its job nothing to do. */
export async function planOnboardedMonth(ctx: Ctx, onboarded: Onboarded): Promise<Effects> {
  const { key } = awaitedMonthPlan(onboarded.project.id, onboarded.servicePackage.id);
  return join(answering(null, { statements: [markDone(ctx, key)] }), await planMonth(ctx, onboarded));
}
