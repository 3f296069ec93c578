import { z } from "zod";
import { planTasks } from "../../db/model/planning";
import { rules } from "../automation/rules";
import { type Effects, join } from "../lib/changes";
import type { Ctx } from "../lib/context";
import { draftEdit } from "../lib/drafts";
import { defineJob } from "../lib/jobs";
import { load } from "../lib/load";
import { createRecords } from "../lib/records";
import { packages } from "../services/packages";
import { tasks } from "../work/tasks";

const RuleRun = z.object({
  rule_id: z.string(),
  project_id: z.string(),
  package_id: z.string(),
  start_date: z.string(),
});

async function runRule(
  ctx: Ctx,
  { rule_id, project_id, package_id, start_date }: z.infer<typeof RuleRun>,
): Promise<Effects> {
  const [rule, servicePackage] = await Promise.all([
    load(ctx, rules, rule_id, { withTrash: true }),
    load(ctx, packages, package_id, { withTrash: true }),
  ]);
  const planned = rule.actions.flatMap(() => planTasks(servicePackage.task_templates, start_date));
  const created = await createRecords(
    ctx,
    tasks,
    planned.map((task) => ({ ...task, project_id })),
  );
  const counted = { execution_count: rule.execution_count + 1, last_executed_at: ctx.now };
  return join(created, { records: draftEdit(ctx, rules, rule, counted, { action: "ran" }) });
}

export const ruleJob = defineJob("run_rule", RuleRun, runRule);
