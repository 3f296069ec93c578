import { Hono } from "hono";
import { type AutomationRule, NewRule, RulePatch } from "../../../db/model/automation/rules";
import { RuleRun, Trial, TrialRequest } from "../../../db/model/automation/runs";
import { pageOf } from "../../../db/model/fields";
import { checkActions, readChoices } from "../../automation/check-actions";
import { queueTimedRules } from "../../automation/clock";
import { rules } from "../../automation/rules";
import { listRuns, loadRun, pruneRuns, RunsQuery } from "../../automation/run-log";
import { webhookRoutes } from "../../automation/webhooks";
import type { Area } from "../../lib/area";
import type { Changes } from "../../lib/changes";
import type { AppEnv, Ctx } from "../../lib/context";
import { createRoutes, readRoutes, trashRoutes, updateRoutes } from "../../lib/crud";
import type { Query } from "../../lib/filters";
import { asAutomation } from "../../lib/jobs";
import { createRecords, updateRecords } from "../../lib/records";
import { route } from "../../lib/route";
import { runAgain, runDueRules } from "./take-runs";
import { tryRule } from "./try-rule";

/** A rule whose template or person has gone since can still be renamed and switched off. */
async function checked(ctx: Ctx, saving: Promise<Changes<AutomationRule[]>>): Promise<Changes<AutomationRule[]>> {
  const [saved, choices] = await Promise.all([saving, readChoices(ctx)]);
  for (const { after, fields } of saved.records ?? [])
    if (fields.includes("actions")) checkActions(after as AutomationRule, choices);
  return saved;
}

const ruleRoutes = new Hono<AppEnv>()
  .post(
    "/try",
    route(
      {
        summary: "Show what a rule would do to a record",
        needs: "automation_rule.create",
        readsOnly: true,
        json: TrialRequest,
        answers: Trial,
      },
      (ctx, { json }) => tryRule(ctx, json),
    ),
  )
  .route("/", readRoutes(rules))
  .route(
    "/",
    createRoutes(rules, NewRule, (ctx, inputs) => checked(ctx, createRecords(ctx, rules, inputs))),
  )
  .route(
    "/",
    updateRoutes(rules, RulePatch, (ctx, edits) => checked(ctx, updateRecords(ctx, rules, edits))),
  )
  .route("/", trashRoutes(rules));

const runRoutes = new Hono<AppEnv>()
  .get(
    "/",
    route(
      { summary: "List the runs of rules", needs: "automation_rule.read", query: RunsQuery, answers: pageOf(RuleRun) },
      (ctx, { query }) => listRuns(ctx, query as Query),
    ),
  )
  .get(
    "/:id",
    route({ summary: "Get one run of a rule", needs: "automation_rule.read", answers: RuleRun }, (ctx, { id }) =>
      loadRun(ctx, id),
    ),
  )
  .post(
    "/:id/retry",
    route({ summary: "Run a failed run again", needs: "automation_rule.update", answers: RuleRun }, (ctx, { id }) =>
      runAgain(ctx, id),
    ),
  );

export const ruleFlow: Area = {
  routes: { "/automation-rules": ruleRoutes, "/automation-runs": runRoutes, "/webhooks": webhookRoutes },
  chores: [asAutomation(queueTimedRules), asAutomation(runDueRules), pruneRuns],
};
