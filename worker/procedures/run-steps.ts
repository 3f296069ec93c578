// Reading a run's steps, and keeping what is entered in them.
import { and, eq, getTableColumns, type SQL, sql } from "drizzle-orm";
import { can } from "../../db/model/permissions";
import { mayTake, procedureLimits } from "../../db/model/procedure-kinds";
import type { RunStep, RunSteps, StepProgress } from "../../db/model/procedure-steps";
import type { ProcedureRun } from "../../db/model/procedures";
import { runSteps as table } from "../../db/schema/procedures";
import { answering, type Changes, type Subject } from "../lib/changes";
import type { Ctx } from "../lib/context";
import type { Statement } from "../lib/database";
import { load } from "../lib/load";
import { conflict, forbidden, invalid, type Problem } from "../lib/problems";
import { personName, subjectGuards } from "../lib/subjects";
import { procedureRuns } from "./runs";

export interface RunState {
  run: ProcedureRun;
  steps: RunStep[];
}

export async function readRun(ctx: Ctx, id: string): Promise<RunState> {
  const [run, steps] = await Promise.all([
    load(ctx, procedureRuns, id),
    ctx.read(
      ctx.db
        .select({ ...getTableColumns(table), finished_by_name: personName("finished_by_name", table.finished_by) })
        .from(table)
        .where(eq(table.run_id, id))
        .orderBy(table.number),
    ),
  ]);
  return { run, steps };
}

/** A step can hold a price or a contact, which not everyone who follows the run may read. */
export async function listSteps(ctx: Ctx, runId: string): Promise<RunSteps> {
  const { steps } = await readRun(ctx, runId);
  const items = steps.map((step) => ({
    ...step,
    entries: mayTake(ctx.actor, step) ? step.entries : {},
    outcomes: step.outcomes.filter(({ entity }) => can(ctx.actor, "read", entity)),
  }));
  return { items };
}

export function stepAt({ steps }: RunState, number: number): RunStep {
  const step = steps[number - 1];
  if (!step) throw invalid({ number: `This run has ${steps.length} steps.` });
  return step;
}

export function requireRights(ctx: Ctx, step: RunStep): void {
  if (!mayTake(ctx.actor, step))
    throw forbidden(`Your role does not allow "${step.title}". Hand the run to a colleague whose role does.`);
}

export function alreadyFinished({ title, finished_by_name, is_skipped }: RunStep): Problem {
  return conflict(
    "step_finished",
    `${finished_by_name ?? "Someone"} has already ${is_skipped ? "skipped" : "finished"} "${title}".`,
  );
}

function isStep(runId: string, number: number): SQL | undefined {
  return and(eq(table.run_id, runId), eq(table.number, number));
}

export function updateStep(
  ctx: Ctx,
  { id }: ProcedureRun,
  { number }: RunStep,
  values: Partial<typeof table.$inferInsert>,
): Statement {
  return ctx.db.update(table).set(values).where(isStep(id, number));
}

/** Changes only what was sent, so colleagues can fill in different fields and tick different items at once. */
export async function saveStep(ctx: Ctx, runId: string, progress: StepProgress): Promise<Changes<null>> {
  const state = await readRun(ctx, runId);
  const { run } = state;
  const step = stepAt(state, progress.number);
  const { check = [], uncheck = [], notes = step.notes } = progress;
  if (progress.entries) requireRights(ctx, step);
  if (progress.entries && step.finished_at) throw alreadyFinished(step);
  if (check.some((place) => place >= step.checklist.length))
    throw invalid({ check: "The step's checklist has no such item." });
  const entries = { ...step.entries, ...progress.entries };
  if (JSON.stringify(entries).length > procedureLimits.entriesLength)
    throw invalid({
      entries: `A step holds at most ${procedureLimits.entriesLength.toLocaleString("en")} characters.`,
    });

  const checked = [...step.checklist.keys()].filter(
    (place) => check.includes(place) || (step.checked.includes(place) && !uncheck.includes(place)),
  );
  const subject: Subject = {
    entity: "procedure_run",
    id: run.id,
    name: run.name,
    client_id: run.client_id,
    project_id: null,
  };
  const isAsRead = and(
    isStep(run.id, step.number),
    eq(table.entries, step.entries),
    eq(table.checked, step.checked),
    eq(table.notes, step.notes),
    sql`${table.finished_at} is ${step.finished_at}`,
  );
  return answering(null, {
    statements: [updateStep(ctx, run, step, { entries, checked, notes })],
    guards: [
      ...subjectGuards(subject),
      { name: "step_as_read", holds: sql`exists (select 1 from ${table} where ${isAsRead})` },
    ],
    occurrences: [{ subject, action: "step_saved", isFleeting: true }],
  });
}
