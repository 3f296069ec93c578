import type { ReactElement } from "react";
import type { AiResults } from "../../../db/model/ai-results";
import { reportFacts } from "../../../db/model/report-facts";
import type { Report } from "../../../db/model/reports";
import { useAiStatus } from "../features/ai/ai-api";
import { TakeCommentary } from "../features/ai/commentary-result";
import { Workbench } from "../features/ai/workbench";
import { useReportDocument } from "../features/reports/report-api";
import { reportKind } from "../features/reports/report-fields";
import { WhenLoaded } from "../kit/action";
import { saveEdits } from "../kit/editing/save";
import { defineFields, longText } from "../kit/fields";
import { Dialog, useCloseDialog } from "../ui/dialog";

const fields = defineFields({
  brief: longText("The month's facts", { hint: "Taken from the report. Add what the figures do not tell." }),
});

export default function CommentaryDialog({ report }: { report: Report }): ReactElement {
  const close = useCloseDialog();
  const [statusQuery, documentQuery] = [useAiStatus(), useReportDocument(report.id)];
  // What someone has written stays, and the draft follows it.
  const after = (written: string, draft: string): string => [written.trim(), draft].filter(Boolean).join("\n\n");
  const take = async ({ commentary, next_steps }: AiResults["report_commentary"]): Promise<void> => {
    const values = {
      commentary: after(report.commentary, commentary),
      next_steps: after(report.next_steps, next_steps),
    };
    await saveEdits(reportKind, [{ record: report, values }]);
    close();
  };
  return (
    <Dialog title="Draft the commentary" width="wide">
      <div className="flex min-h-0 flex-col border-t lg:h-130">
        <WhenLoaded query={statusQuery} what="the tool">
          {(status) => (
            <WhenLoaded query={documentQuery} what="the report">
              {(document) => (
                <TakeCommentary value={take}>
                  <Workbench
                    tool="report_commentary"
                    initial={{ client_id: report.client_id, brief: reportFacts(document) }}
                    {...{ status, fields }}
                  />
                </TakeCommentary>
              )}
            </WhenLoaded>
          )}
        </WhenLoaded>
      </div>
    </Dialog>
  );
}
