// A step's work and its finishing share a batch, which is guarded on the run's count: the work is never done twice.
import type { z } from "zod";
import { isReopenable, isSkippable, type StepAction } from "../../../db/model/procedure-kinds";
import { noInput, type RunStep, type StepFinish, type StepInputs, stepInputs } from "../../../db/model/procedure-steps";
import { clients } from "../../clients/clients";
import { answering, type Changes, join, type RecordChange } from "../../lib/changes";
import type { Ctx } from "../../lib/context";
import { draftEdit } from "../../lib/drafts";
import { load } from "../../lib/load";
import { conflict } from "../../lib/problems";
import { validate } from "../../lib/validation";
import { alreadyFinished, type RunState, readRun, requireRights, stepAt, updateStep } from "../../procedures/run-steps";
import { procedureRuns } from "../../procedures/runs";
import { campaignWorks } from "./campaign-steps";
import { creationWorks, strategyWorks } from "./content-steps";
import { onboardingWorks } from "./onboarding-steps";
import { reportingWorks } from "./reporting-steps";
import type { Work, Works } from "./step-work";

const works: Works<StepAction> = {
  ...onboardingWorks,
  ...strategyWorks,
  ...creationWorks,
  ...campaignWorks,
  ...reportingWorks,
};
const inputs: { [Action in StepAction]: z.ZodType<StepInputs[Action]> } = stepInputs;

function doWork<Action extends StepAction>(ctx: Ctx, state: RunState, action: Action, input: unknown): Promise<Work> {
  return works[action](ctx, state, validate(inputs[action], input));
}

function moveTo(ctx: Ctx, { run, steps }: RunState, finished_count: number, action: string): RecordChange[] {
  const next = steps[finished_count];
  const standing = next
    ? ({ status: "in_progress", next_step: next.title, completed_at: null } as const)
    : ({ status: "completed", next_step: null, completed_at: ctx.now } as const);
  return draftEdit(ctx, procedureRuns, run, { finished_count, ...standing }, { action });
}

/** False for a repeat, which is harmless. A colleague's input is not dropped without a word. */
function isDue(ctx: Ctx, { run }: RunState, step: RunStep, is_skipped: boolean): boolean {
  requireRights(ctx, step);
  if (step.number > run.finished_count + 1) throw conflict("step_not_reached", `Finish "${run.next_step}" first.`);
  if (step.finished_at && (step.finished_by !== ctx.actor.id || step.is_skipped !== is_skipped))
    throw alreadyFinished(step);
  return !step.finished_at;
}

function finishedNow(ctx: Ctx): Pick<RunStep, "finished_at" | "finished_by"> {
  return { finished_at: ctx.now, finished_by: ctx.actor.id };
}

export async function finishStep(ctx: Ctx, runId: string, { number, input }: StepFinish): Promise<Changes<null>> {
  const state = await readRun(ctx, runId);
  const step = stepAt(state, number);
  if (!isDue(ctx, state, step, false)) return answering(null);
  if (!step.action) validate(noInput, input);
  const { effects = {}, outcomes = [] } = step.action ? await doWork(ctx, state, step.action, input) : {};
  return join(answering(null), effects, {
    records: moveTo(ctx, state, number, "step_finished"),
    statements: [updateStep(ctx, state.run, step, { ...finishedNow(ctx), entries: input, outcomes })],
  });
}

export async function skipStep(ctx: Ctx, runId: string, number: number): Promise<Changes<null>> {
  const state = await readRun(ctx, runId);
  const step = stepAt(state, number);
  if (!isDue(ctx, state, step, true)) return answering(null);
  const client = await load(ctx, clients, state.run.client_id);
  if (!isSkippable(step, client.status))
    throw conflict("step_required", `"${step.title}" cannot be skipped, as the procedure rests on it.`);
  return answering(null, {
    records: moveTo(ctx, state, number, "step_skipped"),
    statements: [updateStep(ctx, state.run, step, { ...finishedNow(ctx), is_skipped: true })],
  });
}

/** Goes back by one step. What that step changed stays as it is. */
export async function reopenStep(ctx: Ctx, runId: string, number: number): Promise<Changes<null>> {
  const state = await readRun(ctx, runId);
  const step = stepAt(state, number);
  requireRights(ctx, step);
  if (!step.finished_at) return answering(null);
  if (number < state.run.finished_count)
    throw conflict("step_not_last", "Only the step that was finished last can be reopened.");
  if (!isReopenable(step))
    throw conflict("step_final", `"${step.title}" has made its records. Change them on their own pages.`);
  // The form starts from the records again, unless it was skipped and never saved to them.
  const entries = step.is_skipped || step.action === "package" ? step.entries : {};
  const open = { finished_at: null, finished_by: null, is_skipped: false, outcomes: [], entries };
  return answering(null, {
    records: moveTo(ctx, state, number - 1, "step_reopened"),
    statements: [updateStep(ctx, state.run, step, open)],
  });
}
