import type { ReactElement } from "react";
import { useNavigate } from "react-router-dom";
import { entities } from "../../../db/model/entities";
import { openNewReport, reportKind } from "../features/reports/report-fields";
import { ReportMonthTable } from "../features/reports/report-months";
import { NoReports, ReportsScreen } from "../features/reports/report-views";
import { useCollection } from "../kit/collection/use-collection";
import { DisplayMenu } from "../kit/collection/view-bar";
import { CreateButton } from "../kit/form/open-create";
import { Page } from "../kit/page";
import { Table } from "../kit/table/table";
import { useUrlParams } from "../kit/url-state";

const columns = ["name", "status", "client_id", "month", "owner_id", "sent_at"];

function AllReports(): ReactElement {
  const reports = useCollection(reportKind, { defaults: { sort: "-month" } });
  const navigate = useNavigate();
  return (
    <ReportsScreen title="Reports" of={reports} controls={<DisplayMenu of={reports} />}>
      <Table
        of={reports}
        columns={columns}
        bulk={["owner_id"]}
        empty={<NoReports />}
        onOpen={(id) => navigate(entities.report.href(id))}
      />
    </ReportsScreen>
  );
}

export function ReportsPage(): ReactElement {
  const [url] = useUrlParams();
  if (url.get("filter") !== "monthly") return <AllReports />;
  return (
    <Page title="Monthly Reports by Client" actions={<CreateButton entity="report" onPress={openNewReport} />}>
      <ReportMonthTable />
    </Page>
  );
}
