import { Hono } from "hono";
import { z } from "zod";
import { entityNames } from "../../db/model/entities";
import { line, pageOf } from "../../db/model/fields";
import {
  ActivityRow,
  ChangesRow,
  CountedChange,
  JobState,
  JobsRow,
  LargeFile,
  OpenJob,
  RunsRow,
  StorageRow,
  SystemStatus,
} from "../../db/model/usage";
import type { Area } from "../lib/area";
import { commit } from "../lib/commit";
import type { AppEnv } from "../lib/context";
import { type Report, reportRoute } from "../lib/report";
import { route } from "../lib/route";
import { readActivity, readByActor, readByArea, spans } from "./activity";
import { ChangesQuery, listChanges } from "./changes";
import { countNextEvents, recordTick } from "./count-events";
import { listedAtMost, listJobs, listLargestFiles, readJobs, readStatus, readStorage } from "./health";
import { readRunsByRule } from "./runs";

const needs = "usage.read";
const figureRoutes = new Hono<AppEnv>();

function mount<Row extends Record<string, unknown>>(
  name: string,
  row: Parameters<typeof reportRoute<Row>>[1],
  report: Omit<Report<Row>, "needs">,
): void {
  figureRoutes.get(`/${name}`, reportRoute(name, row, { ...report, needs }));
}

for (const [by, span] of Object.entries(spans))
  mount(`usage-by-${by}`, ActivityRow, {
    summary: `Active people and changes by ${by}`,
    read: (ctx, period) => readActivity(ctx, period, span),
  });
mount("usage-by-actor", ChangesRow, { summary: "Changes by who made them", read: readByActor });
mount("usage-by-area", ChangesRow, { summary: "Changes by kind of record", read: readByArea });
mount("runs-by-rule", RunsRow, { summary: "Automation runs by rule", read: readRunsByRule });
mount("storage", StorageRow, { summary: "Stored files by kind of record", isOfToday: true, read: readStorage });
mount("jobs", JobsRow, { summary: "Waiting and failed jobs by kind", isOfToday: true, read: readJobs });

const usageRoutes = new Hono<AppEnv>()
  .get("/", route({ summary: "When cron last ran, and the database's size", needs, answers: SystemStatus }, readStatus))
  .post(
    "/count",
    route({ summary: "Count the newest events now, ahead of cron", needs, answers: SystemStatus }, async (ctx) => {
      await commit(ctx, () => countNextEvents(ctx));
      return readStatus(ctx);
    }),
  )
  .get(
    "/changes",
    route(
      {
        summary: "List the changes behind a count, newest first",
        needs,
        query: ChangesQuery,
        answers: pageOf(CountedChange),
      },
      (ctx, { query }) => listChanges(ctx, query),
    ),
  )
  .get(
    "/files",
    route(
      {
        summary: `List the ${listedAtMost} largest files`,
        needs,
        query: z.strictObject({ area: z.enum(entityNames) }).partial(),
        answers: z.object({ items: z.array(LargeFile) }),
      },
      async (ctx, { query }) => ({ items: await listLargestFiles(ctx, query.area) }),
    ),
  )
  .get(
    "/jobs",
    route(
      {
        summary: `List the latest ${listedAtMost} jobs that are not done`,
        needs,
        query: z.strictObject({ kind: line(100), state: JobState }).partial(),
        answers: z.object({ items: z.array(OpenJob) }),
      },
      async (ctx, { query }) => ({ items: await listJobs(ctx, query) }),
    ),
  );

export const usageArea: Area = {
  routes: { "/figures": figureRoutes, "/system-usage": usageRoutes },
  chores: [recordTick],
};
