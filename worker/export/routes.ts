import { Hono } from "hono";
import { z } from "zod";
import { ExportPart } from "../../db/model/export";
import type { Area } from "../lib/area";
import { settingsEvent } from "../lib/audit";
import { answering } from "../lib/changes";
import { commit } from "../lib/commit";
import { type AppEnv, type Ctx, today } from "../lib/context";
import { type DeclaredHandler, type RouteSpec, route } from "../lib/route";
import { fileEntries, fileSpans } from "./files";
import { exportedTables, recordEntries, spansOf } from "./records";
import type { Span } from "./span";
import { type ZipEntry, zipResponse } from "./zip";

type Kind = ExportPart["kind"];

function nameOf(ctx: Ctx, kind: Kind): string {
  return `revel-${kind}-${today(ctx)}`;
}

function partsOf(ctx: Ctx, kind: Kind, spans: (Span & { bytes?: number })[]): ExportPart[] {
  return spans.map(({ after, through, bytes = null }, index) => {
    const query = String(new URLSearchParams({ ...(after && { after }), ...(through && { through }) }));
    const file_name = `${nameOf(ctx, kind)}${spans.length > 1 ? `-${index + 1}` : ""}.zip`;
    return { kind, file_name, path: `/export/${kind}${query && `?${query}`}`, bytes };
  });
}

function partRoute(
  kind: Kind,
  summary: string,
  place: RegExp,
  entriesOf: (ctx: Ctx, span: Span) => Promise<AsyncIterable<ZipEntry>>,
): DeclaredHandler<RouteSpec> {
  const bound = z.string().regex(place, "Give a value from GET /export.");
  const query = z.strictObject({ after: bound, through: bound }).partial();
  return route({ summary, needs: "workspace.export", query }, async (ctx, input) => {
    const entries = await entriesOf(ctx, input.query);
    await commit(ctx, async () => answering(null, settingsEvent(ctx, `All ${kind}`, "downloaded")));
    // Pictures and videos do not get smaller.
    return zipResponse({ name: nameOf(ctx, kind), level: kind === "files" ? 0 : 1, mtime: ctx.now }, entries);
  });
}

const exportRoutes = new Hono<AppEnv>()
  .get(
    "/",
    route(
      {
        summary: "List the ZIP files that together hold all data but credentials",
        needs: "workspace.export",
        answers: z.object({ items: z.array(ExportPart) }),
      },
      async (ctx) => {
        const [tables, uploads] = await Promise.all([exportedTables(ctx), fileSpans(ctx)]);
        return { items: [...partsOf(ctx, "records", spansOf(tables)), ...partsOf(ctx, "files", uploads)] };
      },
    ),
  )
  .get("/records", partRoute("records", "Download every table as JSON", /^\w{1,100}:\d{1,15}$/, recordEntries))
  .get("/files", partRoute("files", "Download the uploaded files", /^[\w/-]{1,200}$/, fileEntries));

export const exportArea: Area = { routes: { "/export": exportRoutes } };
