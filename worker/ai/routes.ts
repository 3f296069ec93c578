import { Hono } from "hono";
import { z } from "zod";
import { AiQuestion, AiRequest, AiRequestSummary, AiStatus, NewAiRequest } from "../../db/model/ai-requests";
import { AiSettings, AiSettingsPatch, ConnectionTest } from "../../db/model/ai-settings";
import { pageOf } from "../../db/model/fields";
import type { Area } from "../lib/area";
import { commit } from "../lib/commit";
import type { AppEnv, Ctx } from "../lib/context";
import { pagingParams } from "../lib/list";
import { conflict } from "../lib/problems";
import { route } from "../lib/route";
import { prepare } from "./briefing";
import { readStatus } from "./cap";
import { exportRequests, listRequests, loadRequest, requestFilterParams } from "./requests";
import { makeRequest } from "./run-request";
import { giveUpLostRequests, stopRequest } from "./save-request";
import { aiSetting, connectionOf, shownSettings, updateAiSettings } from "./settings";
import { usageRoutes } from "./usage";

const using = { needs: "ai.use" } as const;

const toolRoutes = new Hono<AppEnv>()
  .get(
    "/status",
    route({ ...using, summary: "Get the provider in use, and the month's cap", answers: AiStatus }, readStatus),
  )
  .post(
    "/prompt",
    route(
      {
        ...using,
        summary: "Get the finished prompt of a request, without sending it anywhere",
        readsOnly: true,
        json: AiQuestion,
        answers: z.object({ prompt: z.string() }),
      },
      (ctx, { json }) => prepare(ctx, json),
    ),
  );

const listParams: typeof requestFilterParams = {
  ...requestFilterParams,
  ...pagingParams,
  format: z.enum(["json", "csv"]),
};

const requestRoutes = new Hono<AppEnv>()
  .get(
    "/",
    route(
      {
        ...using,
        summary: "List AI requests, newest first",
        query: z.strictObject(listParams).partial(),
        answers: pageOf(AiRequestSummary),
      },
      (ctx, { query }) => (query.format === "csv" ? exportRequests(ctx, query) : listRequests(ctx, query)),
    ),
  )
  .post(
    "/",
    route(
      {
        ...using,
        summary: "Ask the provider, or check a pasted reply",
        json: NewAiRequest,
        answers: AiRequest,
        status: 201,
      },
      (ctx, { json }) => makeRequest(ctx, json),
    ),
  )
  .get(
    "/:id",
    route({ ...using, summary: "Get one AI request", answers: AiRequest }, (ctx, { id }) => loadRequest(ctx, id)),
  )
  .post(
    "/:id/stop",
    route({ ...using, summary: "Stop a running AI request", answers: AiRequest }, (ctx, { id }) =>
      commit(ctx, () => stopRequest(ctx, id)),
    ),
  );

async function testConnection(ctx: Ctx): Promise<ConnectionTest> {
  const connection = connectionOf(ctx.env, await aiSetting.read(ctx));
  if (!connection) throw conflict("no_provider", "Choose a provider and save it first.");
  const { askModel } = await import("./ask-model");
  const { reply, failure } = await askModel(ctx.env, connection, "Reply with the one word: ready", {});
  if (failure) return { is_working: false, detail: failure.detail };
  return reply.trim()
    ? { is_working: true, detail: `The connection works: ${connection.model} answered.` }
    : { is_working: false, detail: `${connection.model} answered with no text. Check that it is a model for chat.` };
}

// Whoever chooses the address reads the briefs and brand guidelines of every client.
const managing = { needs: "ai_settings.manage", inPerson: true } as const;

const settingRoutes = new Hono<AppEnv>()
  .get(
    "/",
    route({ ...managing, summary: "Get the AI settings", answers: AiSettings }, async (ctx) =>
      shownSettings(ctx, await aiSetting.read(ctx)),
    ),
  )
  .patch(
    "/",
    route(
      { ...managing, summary: "Edit the AI settings", json: AiSettingsPatch, answers: AiSettings },
      (ctx, { json }) => commit(ctx, () => updateAiSettings(ctx, json)),
    ),
  )
  .post(
    "/test",
    route({ ...managing, summary: "Test the saved AI provider", answers: ConnectionTest }, testConnection),
  );

export const aiArea: Area = {
  routes: { "/ai": toolRoutes, "/ai-requests": requestRoutes, "/settings/ai": settingRoutes, "/figures": usageRoutes },
  chores: [giveUpLostRequests],
};
