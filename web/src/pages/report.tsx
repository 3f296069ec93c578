import { Eye, FileChartColumn, Lock, Sparkles } from "lucide-react";
import { lazy, type ReactElement } from "react";
import type { Report } from "../../../db/model/reports";
import { useReportDocument } from "../features/reports/report-api";
import { reportKind } from "../features/reports/report-fields";
import { ReportActions, ReportDetails } from "../features/reports/report-views";
import { WhenLoaded } from "../kit/action";
import { Conversation } from "../kit/record/conversation";
import { RecordPage } from "../kit/record/record-page";
import { useParamTabs } from "../kit/view-tabs";
import { Button } from "../ui/button";
import { openDialog } from "../ui/dialog";
import { ReportPreview } from "./report-preview";

const CommentaryDialog = lazy(() => import("./report-commentary"));

const views = { report: { label: "Report", icon: Eye }, details: { label: "Details", icon: FileChartColumn } };

function ReportScreen({ report }: { report: Report }): ReactElement {
  const { chosen, tabs } = useParamTabs({ param: "view", label: "Views", choices: views, first: "report" });
  const draft = (
    <Button variant="quiet" icon={Sparkles} onPress={() => openDialog(<CommentaryDialog report={report} />)}>
      Draft with AI
    </Button>
  );
  // Where there is room, both show.
  const hiddenUnless = (view: typeof chosen): string => (chosen === view ? "" : "max-lg:hidden");
  return (
    <>
      <div className="border-b px-3 py-1.5 lg:hidden">{tabs}</div>
      <div className="flex min-h-0 grow basis-0">
        <section
          aria-label="Preview"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold nothing else to focus.
          tabIndex={0}
          className={`relative min-w-0 grow overflow-y-auto bg-subtle sm:px-6 sm:pb-6 ${hiddenUnless("report")}`}
        >
          <p className="flex items-center justify-center gap-1.5 px-4 py-3 text-muted text-xs">
            {report.sent_at ? <Lock /> : <Eye />}
            {report.sent_at ? "As the client got it." : "As the client will see it. Sending freezes it."}
          </p>
          <WhenLoaded query={useReportDocument(report.id)} what="the report">
            {(document) => <ReportPreview document={document} />}
          </WhenLoaded>
        </section>
        <section
          aria-label="About the report"
          className={`relative min-w-0 overflow-y-auto pt-3 max-lg:grow lg:w-[22rem] lg:shrink-0 lg:border-l ${hiddenUnless("details")}`}
        >
          <h2 className="sr-only">Details</h2>
          <ReportDetails report={report} commentaryAction={draft} />
          <Conversation kind={reportKind} record={report} />
        </section>
      </div>
    </>
  );
}

export function ReportPage(): ReactElement {
  return (
    <RecordPage kind={reportKind} actions={(report) => <ReportActions report={report} />}>
      {(report) => <ReportScreen report={report} />}
    </RecordPage>
  );
}
