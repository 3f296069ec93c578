import { Hono } from "hono";
import { api, apiBase } from "./api";
import { areas } from "./areas";
import { authErrorResponse } from "./auth/protocol";
import { authRoutes } from "./auth/routes";
import { startRuns } from "./flows/rules/take-runs";
import { furnishWorkspace } from "./flows/set-up-workspace";
import { type AppEnv, baseContext, type Env, type Runtime } from "./lib/context";
import { everyAnswer } from "./lib/every-answer";
import { pruneJobs, runDueJobs } from "./lib/jobs";
import { withRequestId } from "./lib/log";
import { mailJob } from "./lib/mail";
import { logError, Problem, toProblem } from "./lib/problems";

const authBase = "/auth/v1";

const chores = [...areas.flatMap((area) => area.chores ?? []), runDueJobs, pruneJobs];
const jobKinds = [...areas.flatMap((area) => area.jobKinds ?? []), mailJob];

function answer(path: string, problem: Problem): Response {
  return path.startsWith(authBase) ? authErrorResponse(problem) : problem.toResponse();
}

export function createWorker(clock: Runtime["clock"]): Required<Pick<ExportedHandler<Env>, "fetch" | "scheduled">> {
  const runtime: Runtime = { clock, jobKinds, startRuns };
  const app = new Hono<AppEnv>();
  app.use(everyAnswer);
  app.use((c, next) => {
    c.set("ctx", baseContext(c.env, c.executionCtx, runtime));
    return next();
  });
  app.route(authBase, authRoutes(furnishWorkspace));
  app.route(apiBase, api);
  app.notFound((c) =>
    answer(c.req.path, new Problem(404, "no_route", `There is no such route. ${apiBase}/openapi.json lists them.`)),
  );
  app.onError((error, c) => answer(c.req.path, toProblem(error)));

  return {
    fetch: app.fetch,
    scheduled: (_tick, env, execution) =>
      withRequestId(crypto.randomUUID(), async () => {
        for (const chore of chores)
          await chore(baseContext(env, execution, runtime)).catch((error) => logError("A cron chore failed", error));
      }),
  };
}
