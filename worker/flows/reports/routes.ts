import { Hono } from "hono";
import { z } from "zod";
import { id } from "../../../db/model/fields";
import {
  FigureFileQuery,
  FileFigures,
  ReportDelivery,
  ReportDocument,
  ReportMonths,
  ReportMonthsQuery,
  ReportSending,
} from "../../../db/model/report-documents";
import { readFigureFile } from "../../../db/model/report-figure-file";
import { reportPdfName } from "../../../db/model/report-printout";
import { reportLimits } from "../../../db/model/report-vocabulary";
import { NewReport, NewReportTemplate, Report, ReportPatch, ReportTemplatePatch } from "../../../db/model/reports";
import type { Area } from "../../lib/area";
import { mapAnswer } from "../../lib/changes";
import { commit } from "../../lib/commit";
import type { AppEnv, BaseCtx, Ctx } from "../../lib/context";
import { createRoutes, crudRoutes, readRoutes, trashRoutes, updateRoutes } from "../../lib/crud";
import { withFileErrors } from "../../lib/file-problems";
import { pdfResponse } from "../../lib/pdf";
import { invalid } from "../../lib/problems";
import { route } from "../../lib/route";
import { readDocument } from "./content";
import { createReport, findOrDraftReport } from "./draft-report";
import { draftDueReports, dueReportJob } from "./due-reports";
import { openReport, servePicture } from "./links";
import { reportMailJob } from "./mail-job";
import { readReportMonths } from "./months";
import { reportPdf } from "./report-pdf";
import { reports } from "./reports";
import { readDelivery, revokeLink, sendReport, withdrawReport } from "./send-report";
import { reportTemplates } from "./templates";

async function servePdf(ctx: BaseCtx, document: ReportDocument): Promise<Response> {
  return pdfResponse(await reportPdf(ctx, document), reportPdfName(document));
}

async function readFigures(ctx: Ctx, query: FigureFileQuery, request: Request): Promise<FileFigures> {
  const read = readFigureFile(new Uint8Array(await request.arrayBuffer()), query, ctx.workspace.time_zone);
  if ("parameter" in read) throw invalid({ [read.parameter]: read.message });
  return read;
}

const reading = { needs: "report.read" } as const;
const writing = { needs: "report.update" } as const;

export const reportRoutes = new Hono<AppEnv>()
  .get(
    "/months",
    route(
      {
        ...reading,
        summary: "Get each client's reports of six months",
        query: ReportMonthsQuery,
        answers: ReportMonths,
      },
      (ctx, { query }) => readReportMonths(ctx, query.to),
    ),
  )
  .post(
    "/find-or-draft",
    route(
      {
        needs: "report.create",
        summary: "Find or draft the report of a client and month",
        json: NewReport,
        answers: Report,
      },
      (ctx, { json }) => commit(ctx, () => findOrDraftReport(ctx, json)),
    ),
  )
  .post(
    "/read-figures",
    route(
      {
        ...reading,
        summary: "Read the networks' figures from the file in the body",
        readsOnly: true,
        maxUploadBytes: reportLimits.fileBytes,
        query: FigureFileQuery,
        answers: FileFigures,
      },
      (ctx, { query, request }) => withFileErrors(() => readFigures(ctx, query, request)),
    ),
  )
  .get(
    "/:id/document",
    route({ ...reading, summary: "Get a report as its client sees it", answers: ReportDocument }, (ctx, { id }) =>
      readDocument(ctx, id),
    ),
  )
  .get(
    "/:id/pdf",
    route({ ...reading, summary: "Get a report as a PDF" }, async (ctx, { id }) =>
      servePdf(ctx, await readDocument(ctx, id)),
    ),
  )
  .get(
    "/:id/delivery",
    route({ ...reading, summary: "Get a report's link and usual recipients", answers: ReportDelivery }, (ctx, { id }) =>
      readDelivery(ctx, id),
    ),
  )
  .post(
    "/:id/send",
    route(
      {
        ...writing,
        summary: "Freeze a report, give it a link and mail it",
        json: ReportSending,
        answers: z.object({ link: z.string() }),
      },
      (ctx, { id, json }) => commit(ctx, () => sendReport(ctx, id, json)),
    ),
  )
  .delete(
    "/:id/link",
    route({ ...writing, summary: "Revoke a report's private link", status: 204 }, (ctx, { id }) =>
      commit(ctx, () => revokeLink(ctx, id)),
    ),
  )
  .post(
    "/:id/withdraw",
    route(
      { ...writing, summary: "Make a sent report a draft again, without its link", answers: Report },
      (ctx, { id }) => commit(ctx, () => withdrawReport(ctx, id)),
    ),
  );

const byLink = { needs: "nothing" } as const;

const sharedRoutes = new Hono<AppEnv>()
  .get(
    "/:id",
    route(
      { ...byLink, summary: "Get a report by the token of its private link", answers: ReportDocument },
      (ctx, { id }) => openReport(ctx, id),
    ),
  )
  .get(
    "/:id/pdf",
    route({ ...byLink, summary: "Get a report's PDF by the token of its private link" }, async (ctx, { id }) =>
      servePdf(ctx, await openReport(ctx, id)),
    ),
  )
  .get(
    "/:id/picture",
    route(
      { ...byLink, summary: "Get a picture that a report's private link shows", query: z.object({ file_id: id }) },
      (ctx, { id, query, request }) => servePicture(ctx, id, query.file_id, request),
    ),
  );

const creating = createRoutes(reports, NewReport, async (ctx, [input]) =>
  mapAnswer(await createReport(ctx, input as NewReport), (report) => [report]),
);

export const reportFlow: Area = {
  routes: {
    "/reports": new Hono<AppEnv>()
      .route("/", reportRoutes)
      .route("/", readRoutes(reports))
      .route("/", creating)
      .route("/", updateRoutes(reports, ReportPatch))
      .route("/", trashRoutes(reports)),
    "/report-templates": crudRoutes(reportTemplates, NewReportTemplate, ReportTemplatePatch),
    "/shared-reports": sharedRoutes,
  },
  jobKinds: [dueReportJob, reportMailJob],
  chores: [draftDueReports],
};
