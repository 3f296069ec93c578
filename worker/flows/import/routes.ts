import { Hono } from "hono";
import { pageOf } from "../../../db/model/fields";
import type { OpenQuestion } from "../../../db/model/import/read-file";
import { Import, ImportAnswer, ImportQuery, ImportSummary } from "../../../db/model/import/shapes";
import { isUnderWay } from "../../../db/model/import/vocabulary";
import { may } from "../../../db/model/permissions";
import type { Area } from "../../lib/area";
import { answering, type Changes } from "../../lib/changes";
import { commit } from "../../lib/commit";
import type { AppEnv, Ctx, SignedInCtx } from "../../lib/context";
import { withFileErrors } from "../../lib/file-problems";
import { forbidden, Problem } from "../../lib/problems";
import { route } from "../../lib/route";
import { Paging } from "../../lib/sequence";
import { drive, driveAfterAnswer, driveWaiting } from "./drive";
import { type ImportRow, listImports, loadImport, updateImport, withProgress } from "./imports";
import { importJob, stepJob } from "./job";
import { previewImport, readUpload, startImport } from "./start";
import { targets } from "./targets";

async function ask({ code, message, parameter, layout, ...asked }: OpenQuestion): Promise<Response> {
  const refusal = new Problem(422, code, message, { fields: { [parameter]: message } }).toResponse();
  return new Response(JSON.stringify({ ...(await refusal.json<object>()), ...layout, ...asked }), refusal);
}

/** Waits for a small import, and leaves a large one to go on after the answer. */
async function carryOut(ctx: Ctx, started: ImportRow): Promise<Import> {
  if (started.in_background) driveAfterAnswer(ctx, started.id);
  else await drive(ctx, started.id);
  return withProgress(started.in_background ? started : await loadImport(ctx, started.id));
}

function answer(body: Import): Response {
  return Response.json(body, { status: isUnderWay(body) ? 202 : 200, headers: { "Cache-Control": "no-store" } });
}

function importFile(ctx: SignedInCtx, query: ImportQuery, request: Request): Promise<ImportAnswer | Response> {
  return withFileErrors(async () => {
    const file = await readUpload(ctx, query, request);
    if ("code" in file) return await ask(file);
    if (query.dry_run === "true") return await previewImport(ctx, query, file);
    return answer(
      ImportAnswer.parse({ ...(await carryOut(ctx, await startImport(ctx, query, file))), ...file.layout }),
    );
  });
}

/** An import that is still running stops. Its open job then finds the step moved on, and does nothing. */
async function beginUndo(ctx: Ctx, id: string): Promise<Changes<ImportRow>> {
  const stored = await loadImport(ctx, id);
  if (!may(ctx.actor, targets[stored.target].needs)) throw forbidden();
  if (stored.status === "undoing" || stored.status === "undone") return answering(stored);
  const values = {
    status: "undoing",
    step: stored.step + 1,
    error: null,
    finished_at: null,
    free_at: ctx.now,
  } as const;
  return answering(
    { ...stored, ...values },
    { ...updateImport(ctx, stored, values), jobs: [stepJob(id, values.step)] },
  );
}

const needs = "import.run";

const importRoutes = new Hono<AppEnv>()
  .post(
    "/",
    route(
      {
        summary: "Import the file in the body. 202 if it goes on in the background",
        needs,
        takesFile: true,
        query: ImportQuery,
        answers: ImportAnswer,
      },
      (ctx, { query, request }) => importFile(ctx, query, request),
    ),
  )
  .get(
    "/",
    route(
      { summary: "List imports, newest first", needs, query: Paging, answers: pageOf(ImportSummary) },
      (ctx, { query }) => listImports(ctx, query),
    ),
  )
  .get(
    "/:id",
    route(
      { summary: "Get an import's progress and problems, which also drives it on", needs, answers: Import },
      async (ctx, { id }) => {
        const stored = await loadImport(ctx, id);
        if (stored.free_at && stored.free_at <= ctx.now) driveAfterAnswer(ctx, id);
        return withProgress(stored);
      },
    ),
  )
  .post(
    "/:id/undo",
    route(
      { summary: "Undo an import. 202 if that goes on in the background", needs, answers: Import },
      async (ctx, { id }) => answer(Import.parse(await carryOut(ctx, await commit(ctx, () => beginUndo(ctx, id))))),
    ),
  );

export const importFlow: Area = { routes: { "/imports": importRoutes }, jobKinds: [importJob], chores: [driveWaiting] };
