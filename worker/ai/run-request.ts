// Runs a request to its end, and tells the caller how far it has come.
import { eq } from "drizzle-orm";
import { jsonIn } from "../../db/model/ai-replies";
import { AiRequest, type AiStreamEvent, type NewAiRequest } from "../../db/model/ai-requests";
import { type AiResult, resultShapes, type Unfinished, unfinishedOf } from "../../db/model/ai-results";
import { aiRequests as table } from "../../db/schema/ai-requests";
import { commit } from "../lib/commit";
import type { Ctx, SignedInCtx } from "../lib/context";
import { logError } from "../lib/problems";
import { signal } from "../lib/signals";
import { finishRequest, type Started, startRequest } from "./save-request";

const progressMs = 80;
const stopCheckMs = 1000;
const heartbeatMs = 1500;

/** Refreshes open histories. The request is its own record, so the client's history gets no event. */
function announce(ctx: Ctx, { client_id, client_name }: AiRequest): Promise<void> {
  const subject = { entity: "client", id: client_id, name: client_name ?? "", client_id, project_id: null } as const;
  return signal(ctx, { occurrences: [{ subject, action: "ai_used" }] });
}

/** The call that stops a request may reach another isolate, so it is the database that says so. */
function watchForStop(ctx: Ctx, id: string, stop: AbortController): () => void {
  const check = async (): Promise<void> => {
    const [row] = await ctx.read(ctx.db.select({ status: table.status }).from(table).where(eq(table.id, id)));
    if (row?.status !== "running") stop.abort();
  };
  const timer = setInterval(
    () => check().catch((error) => logError("A request could not be checked", error)),
    stopCheckMs,
  );
  return () => clearInterval(timer);
}

async function run(
  ctx: Ctx,
  { request, call }: Started,
  stop: AbortController,
  onProgress?: (result: Unfinished<AiResult>) => void,
): Promise<AiRequest> {
  if (!call) return request;
  const { askModel, readUnfinished } = await import("./ask-model");
  let [latest, shown] = ["", ""];
  const showProgress = async (): Promise<void> => {
    if (latest === shown) return;
    shown = latest;
    const result = unfinishedOf(resultShapes[request.tool], await readUnfinished(jsonIn(shown).json));
    if (result) onProgress?.(result);
  };
  const progress = onProgress && setInterval(showProgress, progressMs);
  const endWatch = watchForStop(ctx, request.id, stop);
  const answer = await askModel(ctx.env, call.connection, request.prompt, {
    stop: stop.signal,
    onText: (reply) => {
      latest = reply;
    },
  });
  if (progress) clearInterval(progress);
  endWatch();
  const finished = await commit(ctx, () => finishRequest(ctx, request, call.briefing, answer, stop.signal.aborted));
  await announce(ctx, finished);
  return finished;
}

function streamRun(ctx: Ctx, started: Started): Response {
  const stop = new AbortController();
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
  const [writer, encoder] = [writable.getWriter(), new TextEncoder()];
  // Nobody is left to read the reply once a write fails.
  const write = (text: string): void => void writer.write(encoder.encode(`${text}\n\n`)).catch(() => stop.abort());
  const send = (event: AiStreamEvent): void => write(`data: ${JSON.stringify(event)}`);
  // Keeps proxies from closing the line while a model thinks, and finds out when the caller has gone.
  const heartbeat = setInterval(() => write(":"), heartbeatMs);

  send({ type: "started", request: AiRequest.parse(started.request) });
  ctx.waitUntil(
    run(ctx, started, stop, (result) => send({ type: "progress", result }))
      .then((request) => send({ type: "finished", request: AiRequest.parse(request) }))
      .catch((error) => logError("An AI request could not be finished", error))
      .finally(() => {
        clearInterval(heartbeat);
        writer.close().catch(() => {});
      }),
  );
  const headers = { "Content-Type": "text/event-stream", "Cache-Control": "no-store, no-transform" };
  return new Response(readable, { status: 201, headers });
}

export async function makeRequest(ctx: SignedInCtx, question: NewAiRequest): Promise<AiRequest | Response> {
  const started = await commit(ctx, () => startRequest(ctx, question));
  await announce(ctx, started.request);
  return question.stream ? streamRun(ctx, started) : run(ctx, started, new AbortController());
}
