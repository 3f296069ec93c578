import { Hono } from "hono";
import { z } from "zod";
import {
  CustomFigures,
  CustomReportPatch,
  NewCustomReport,
  ReportDefinition,
  ReportFields,
} from "../../../db/model/custom-reports";
import type { Area } from "../../lib/area";
import { commit } from "../../lib/commit";
import type { AppEnv, Ctx } from "../../lib/context";
import { crudRoutes } from "../../lib/crud";
import { load } from "../../lib/load";
import { route } from "../../lib/route";
import { customFigures, customFiguresCsv } from "./figures";
import { pinReport, unpinReport } from "./pins";
import { customReports } from "./saved";
import { fieldsFor } from "./sources";

const needs = "custom_report.read";
const format = z.enum(["json", "csv"]).describe("csv gives the rows as a file.").optional();

function answer(ctx: Ctx, definition: ReportDefinition, as?: string): Promise<CustomFigures | Response> {
  return as === "csv" ? customFiguresCsv(ctx, definition) : customFigures(ctx, definition);
}

const figureRoutes = new Hono<AppEnv>()
  .get(
    "/custom",
    route(
      {
        summary: "Work out a custom report without saving it",
        needs,
        query: ReportDefinition.extend({ format }),
        answers: CustomFigures,
      },
      (ctx, { query }) => answer(ctx, query, query.format),
    ),
  )
  .get(
    "/custom/fields",
    route(
      {
        summary: "List what the caller's custom reports can group by, measure and limit to a period",
        needs,
        answers: z.object({ items: z.array(ReportFields) }),
      },
      async ({ actor }) => ({ items: fieldsFor(actor) }),
    ),
  );

const savedRoutes = crudRoutes(customReports, NewCustomReport, CustomReportPatch)
  .get(
    "/:id/figures",
    route(
      {
        summary: "Work out a saved report from the records that the caller may see",
        needs,
        query: z.strictObject({ format }),
        answers: CustomFigures,
      },
      async (ctx, { id, query }) => answer(ctx, (await load(ctx, customReports, id)).definition, query.format),
    ),
  )
  .put(
    "/:id/pin",
    route({ summary: "Pin a report to the caller's dashboard", needs, status: 204 }, (ctx, { id }) =>
      commit(ctx, () => pinReport(ctx, id)),
    ),
  )
  .delete(
    "/:id/pin",
    route({ summary: "Take a report off the caller's dashboard", needs, status: 204 }, (ctx, { id }) =>
      commit(ctx, () => unpinReport(ctx, id)),
    ),
  );

export const customReportFlow: Area = { routes: { "/figures": figureRoutes, "/custom-reports": savedRoutes } };
