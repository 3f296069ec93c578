// What becomes of runs, as changes to the log and to their rule's count.
import { eq, sql } from "drizzle-orm";
import { actionsLeft, retryDelay } from "../../../db/model/automation/progress";
import type { AutomationRule, RuleAction } from "../../../db/model/automation/rules";
import { automationRules, ruleRuns as table } from "../../../db/schema/process";
import type { Effects } from "../../lib/changes";
import { type Ctx, secondsFromNow, today } from "../../lib/context";
import { Problem, toProblem } from "../../lib/problems";
import { rowsStillAre, updateRows } from "../../lib/rows";
import type { Deed } from "./deeds";
import type { Run } from "./scenes";

export interface Outcome {
  before: Run;
  after: Run;
}

export function isGoingOn({ status }: Run): boolean {
  return status === "running";
}

function ended(ctx: Ctx, run: Run, status: Run["status"], reason: string | null): Run {
  return { ...run, status, reason, due_at: null, finished_at: ctx.now };
}

export function stopped(ctx: Ctx, run: Run, reason: string): Outcome {
  return { before: run, after: ended(ctx, run, "stopped", reason) };
}

/** Without a deed, the run only moves on: into its first action, or to its end if the rule has none left for it. */
export function advanced(ctx: Ctx, rule: AutomationRule, run: Run, done?: { action: RuleAction; deed: Deed }): Outcome {
  const steps = done
    ? [...run.steps, { type: done.action.type, summary: done.deed.summary, href: done.deed.href ?? null }]
    : run.steps;
  const facts = { ...run.facts, made_project_id: done?.deed.madeProject?.id ?? run.facts.made_project_id };
  const due_at = run.due_at ?? ctx.now;
  const after: Run = { ...run, steps, facts, due_at, status: "running", attempts: 0, reason: null, finished_at: null };
  return { before: run, after: actionsLeft(rule.actions, steps).length ? after : ended(ctx, after, "done", null) };
}

export function reasonInWords(error: unknown): string {
  const { message, extras } = toProblem(error);
  return extras.fields ? Object.values(extras.fields).join(" ") : message;
}

export function failed(ctx: Ctx, run: Run, error: unknown): Outcome {
  const reason = reasonInWords(error);
  const attempts = run.attempts + 1;
  const delay = retryDelay(attempts, error instanceof Problem && error.status < 500);
  if (delay === null) return { before: run, after: ended(ctx, { ...run, attempts }, "failed", reason) };
  // A little apart, so that the runs of one bulk change do not all come back at once.
  const due_at = secondsFromNow(ctx, Math.round(delay * (1 - Math.random() / 10)));
  return { before: run, after: { ...run, status: "retrying", attempts, reason, due_at, finished_at: null } };
}

/** Its guard is what makes each action happen once: a batch is written only if no other has moved its runs on. */
export function recordOutcomes(ctx: Ctx, rule: AutomationRule, outcomes: Outcome[]): Effects {
  if (!outcomes.length) return {};
  const runs = outcomes.map(({ after }) => after);
  const seen = outcomes.map(({ before }) => before);
  const doneCount = runs.filter(({ status }) => status === "done").length;
  const counting = ctx.db
    .update(automationRules)
    .set({ execution_count: sql`${automationRules.execution_count} + ${doneCount}`, last_executed_at: ctx.now })
    .where(eq(automationRules.id, rule.id));
  const subject = {
    entity: "automation_rule",
    id: rule.id,
    name: rule.name,
    client_id: null,
    project_id: null,
  } as const;
  const hasFailed = runs.some(({ status }) => status === "failed");
  const hasActed = runs.some(({ status }) => ["done", "retrying", "failed"].includes(status));
  const fields = ["status", "steps", "facts", "attempts", "reason", "due_at", "finished_at"];
  return {
    guards: rowsStillAre(table, ["status", "steps", "attempts"], seen).map((holds) => ({
      name: "runs_unchanged",
      holds,
    })),
    statements: [...updateRows(ctx, table, fields, runs), ...(hasActed ? [counting] : [])],
    occurrences: runs.every(isGoingOn) ? [] : [{ subject, action: "ran", isFleeting: true }],
    notices:
      hasFailed && rule.user_id
        ? [
            {
              user_id: rule.user_id,
              about: subject,
              key: `rule_failed:${rule.id}:${today(ctx)}`,
              category: "team",
              type: "error",
              title: `The rule "${rule.name}" has failed`,
              message: "Its log gives the reason, and can run it again.",
            },
          ]
        : [],
  };
}
