import type { Report } from "../../../db/model/reports";
import type { Ctx } from "../../lib/context";
import { invalid } from "../../lib/problems";
import { updateRecords } from "../../lib/records";
import type { RunState } from "../../procedures/run-steps";
import { findOrDraftReport } from "../reports/draft-report";
import { reports } from "../reports/reports";
import { loadOutcome, type Work, type Works, working } from "./step-work";

async function editReport(ctx: Ctx, state: RunState, values: Partial<Report>): Promise<Work> {
  const report = await loadOutcome(ctx, state, "report", reports);
  return working(await updateRecords(ctx, reports, [{ ...values, id: report.id }]), "report", report);
}

export const reportingWorks: Works<"report" | "results" | "commentary"> = {
  report: async (ctx, { run: { client_id } }, input) => {
    const drafting = await findOrDraftReport(ctx, { ...input, client_id });
    const { report } = drafting;
    if (report.sent_at) throw invalid({ month: `"${report.name}" has been sent. Choose another month.` });
    return working(drafting, "report", report);
  },
  results: editReport,
  commentary: editReport,
};
