import { z } from "zod";
import { planTasks } from "../../db/model/planning";
import { rules } from "../automation/rules";
import { answering, type Effects, join } from "../lib/changes";
import type { Ctx } from "../lib/context";
import { draftEdit } from "../lib/drafts";
import { defineJob } from "../lib/jobs";
import { load } from "../lib/load";
import { packages } from "../services/packages";
import { addPlannedTasks } from "../work/add-tasks";
import { projects } from "../work/projects";
import { planOnboardedMonth } from "./content-plans/first-month";

const RuleRun = z.object({
  rule_id: z.string(),
  project_id: z.string(),
  package_id: z.string(),
  start_date: z.string(),
  assign_by_load: z.boolean().optional(),
});

async function runRule(ctx: Ctx, run: z.infer<typeof RuleRun>): Promise<Effects> {
  const [rule, servicePackage, project] = await Promise.all([
    load(ctx, rules, run.rule_id, { withTrash: true }),
    load(ctx, packages, run.package_id, { withTrash: true }),
    load(ctx, projects, run.project_id),
  ]);
  const planned = planTasks(servicePackage.task_templates, run.start_date, ctx.workspace);
  const added = await Promise.all(rule.actions.map(() => addPlannedTasks(ctx, project, planned, run)));
  const counted = { execution_count: rule.execution_count + 1, last_executed_at: ctx.now };
  const work = join(answering(null), ...added);
  return join(work, await planOnboardedMonth(ctx, project, servicePackage, work), {
    records: draftEdit(ctx, rules, rule, counted, { action: "ran" }),
  });
}

export const ruleJob = defineJob("run_rule", RuleRun, runRule);
