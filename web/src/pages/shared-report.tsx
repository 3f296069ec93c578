import { Download } from "lucide-react";
import type { ReactElement } from "react";
import type { ReportDocument } from "../../../db/model/report-documents";
import { reportPdfName } from "../../../db/model/report-printout";
import { ReportPaper } from "../features/reports/report-paper";
import { SharedPage } from "../kit/shared-page";
import { buttonClass } from "../ui/button";

export function SharedReportPage(): ReactElement {
  return (
    <SharedPage<ReportDocument> path="/shared-reports" what="report">
      {(document, url) => (
        <>
          <title>{`${document.name} · ${document.agency_name}`}</title>
          <ReportPaper
            Title="h1"
            document={document}
            urlOf={(fileId) => `${url}/picture?file_id=${fileId}`}
            action={
              <a href={`${url}/pdf`} download={reportPdfName(document)} className={`${buttonClass()} px-3`}>
                <Download />
                Download PDF
              </a>
            }
          />
        </>
      )}
    </SharedPage>
  );
}
