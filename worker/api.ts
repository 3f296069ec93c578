import { Hono } from "hono";
import { z } from "zod";
import { workspace } from "../db/schema/people";
import { areas } from "./areas";
import type { AppEnv } from "./lib/context";
import { OpenApiDocument, openApiDocument } from "./lib/openapi";
import { route } from "./lib/route";

export const apiBase = "/api/v1";

export const api: Hono<AppEnv> = new Hono<AppEnv>();

api.get(
  "/health",
  route(
    {
      summary: "Learn whether the worker and its database are ready",
      needs: "nothing",
      answers: z.object({ status: z.literal("ok") }),
    },
    async (ctx) => {
      await ctx.read(ctx.db.select({ id: workspace.id }).from(workspace));
      return { status: "ok" as const };
    },
  ),
);
api.get(
  "/openapi.json",
  route({ summary: "Get this document", needs: "nothing", answers: OpenApiDocument }, async () =>
    openApiDocument(api.routes, apiBase),
  ),
);
for (const { routes = {} } of areas) {
  for (const [path, mounted] of Object.entries(routes)) api.route(path, mounted);
}
