import { NewReport, NewReportTemplate, ReportPatch, ReportTemplatePatch } from "../../../db/model/reports";
import type { Area } from "../../lib/area";
import { mapAnswer } from "../../lib/changes";
import { createRoutes, crudRoutes, readRoutes, trashRoutes, updateRoutes } from "../../lib/crud";
import { createReport } from "./draft-report";
import { reports } from "./reports";
import { reportTemplates } from "./templates";

export const reportFlow: Area = {
  routes: {
    "/reports": readRoutes(reports)
      .route(
        "/",
        createRoutes(reports, NewReport, async (ctx, [input]) =>
          mapAnswer(await createReport(ctx, input as NewReport), (report) => [report]),
        ),
      )
      .route("/", updateRoutes(reports, ReportPatch))
      .route("/", trashRoutes(reports)),
    "/report-templates": crudRoutes(reportTemplates, NewReportTemplate, ReportTemplatePatch),
  },
};
