import type { ReactElement } from "react";
import type { Report } from "../../../db/model/reports";
import { reportKind } from "../features/reports/report-fields";
import { NoReports, ReportsScreen } from "../features/reports/report-views";
import { Board } from "../kit/board/board";
import { useCollection } from "../kit/collection/use-collection";
import { ValueOf } from "../kit/fields/value";

function Details({ record }: { record: Report }): ReactElement {
  return (
    <div className="flex items-center justify-between gap-2 text-muted text-xs">
      <ValueOf kind={reportKind} name="start_date" record={record} />
      <ValueOf kind={reportKind} name="owner_id" record={record} />
    </div>
  );
}

export function ReportBoardPage(): ReactElement {
  const reports = useCollection(reportKind);
  return (
    <ReportsScreen title="Reports by Status" of={reports}>
      <Board of={reports} by="status" sort="-month" Details={Details} empty={<NoReports />} />
    </ReportsScreen>
  );
}
