import { defaultReportTemplates } from "../../../db/defaults/report-templates";
import { ReportTemplate } from "../../../db/model/reports";
import type { RecordChange } from "../../lib/changes";
import type { Ctx } from "../../lib/context";
import { draftNew } from "../../lib/drafts";
import { defineResource } from "../../lib/resource";

export const reportTemplates = defineResource<ReportTemplate>({
  entity: "report_template",
  shape: ReportTemplate,
  defaultSort: "created_at",
});

export function draftDefaultReportTemplates(ctx: Ctx): RecordChange[] {
  return defaultReportTemplates.map((values) => draftNew(ctx, reportTemplates, values));
}
