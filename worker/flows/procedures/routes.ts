import { Hono } from "hono";
import { outcomeIdOf } from "../../../db/model/procedure-kinds";
import { RunSteps, StepFinish, StepNumber, StepProgress } from "../../../db/model/procedure-steps";
import { NewProcedureRun, ProcedurePatch, ProcedureRun, ProcedureRunPatch } from "../../../db/model/procedures";
import type { Area } from "../../lib/area";
import { commit } from "../../lib/commit";
import type { AppEnv, Ctx } from "../../lib/context";
import { readRoutes, trashRoutes, updateRoutes } from "../../lib/crud";
import { route } from "../../lib/route";
import type { Verb } from "../../lib/write-batch";
import { procedures } from "../../procedures/procedures";
import { listSteps, saveStep } from "../../procedures/run-steps";
import { procedureRuns } from "../../procedures/runs";
import { finishOnboarding } from "../onboard";
import { finishStep, reopenStep, skipStep } from "./advance-run";
import { countStages, StageCounts } from "./count-stages";
import { createRun } from "./create-run";

const changing = { needs: "procedure_run.update", answers: RunSteps } as const;

async function stepsAfter(ctx: Ctx, runId: string, verb: Verb<null>): Promise<RunSteps> {
  await commit(ctx, verb);
  return listSteps(ctx, runId);
}

const stepRoutes = new Hono<AppEnv>()
  .get(
    "/:id/steps",
    route({ summary: "List a run's steps", needs: "procedure_run.read", answers: RunSteps }, (ctx, { id }) =>
      listSteps(ctx, id),
    ),
  )
  .post(
    "/:id/save-step",
    route({ ...changing, summary: "Keep what is entered in a step", json: StepProgress }, (ctx, { id, json }) =>
      stepsAfter(ctx, id, () => saveStep(ctx, id, json)),
    ),
  )
  .post(
    "/:id/finish-step",
    route({ ...changing, summary: "Do a step's work, and go on", json: StepFinish }, async (ctx, { id, json }) => {
      const steps = await stepsAfter(ctx, id, () => finishStep(ctx, id, json));
      const onboarded = outcomeIdOf(steps.items.slice(json.number - 1, json.number), "onboard");
      if (onboarded) await finishOnboarding(ctx, [onboarded]);
      return steps;
    }),
  )
  .post(
    "/:id/skip-step",
    route({ ...changing, summary: "Go on without a step's work", json: StepNumber }, (ctx, { id, json }) =>
      stepsAfter(ctx, id, () => skipStep(ctx, id, json.number)),
    ),
  )
  .post(
    "/:id/reopen-step",
    route({ ...changing, summary: "Go back to the step finished last", json: StepNumber }, (ctx, { id, json }) =>
      stepsAfter(ctx, id, () => reopenStep(ctx, id, json.number)),
    ),
  );

const runRoutes = readRoutes(procedureRuns)
  .post(
    "/",
    route(
      {
        summary: "Start a procedure for a client",
        needs: "procedure_run.create",
        json: NewProcedureRun,
        answers: ProcedureRun,
        status: 201,
      },
      (ctx, { json }) => commit(ctx, () => createRun(ctx, json)),
    ),
  )
  .route("/", updateRoutes(procedureRuns, ProcedureRunPatch))
  .route("/", stepRoutes)
  .route("/", trashRoutes(procedureRuns));

const stageRoutes = new Hono<AppEnv>().get(
  "/",
  route(
    { summary: "Count the records at each stage of the process", needs: "procedure.read", answers: StageCounts },
    countStages,
  ),
);

export const procedureFlow: Area = {
  routes: {
    "/procedures": readRoutes(procedures).route("/", updateRoutes(procedures, ProcedurePatch)),
    "/procedure-runs": runRoutes,
    "/process-stages": stageRoutes,
  },
};
