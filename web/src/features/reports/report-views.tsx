import { Download, FileChartColumn, Send, Table2 } from "lucide-react";
import { lazy, type ReactElement, type ReactNode } from "react";
import { reportPdfName } from "../../../../db/model/report-printout";
import type { Report } from "../../../../db/model/reports";
import { download } from "../../data/download";
import { ActionButton } from "../../kit/action";
import type { Collection } from "../../kit/collection/use-collection";
import { ViewBar } from "../../kit/collection/view-bar";
import { CreateButton } from "../../kit/form/open-create";
import { Page } from "../../kit/page";
import { Peek } from "../../kit/record/peek";
import { Properties, TextSection } from "../../kit/record/properties";
import { Section } from "../../kit/record/section";
import { Button } from "../../ui/button";
import { openDialog } from "../../ui/dialog";
import { EmptyState } from "../../ui/states";
import { networkText, openNewReport, reportKind } from "./report-fields";
import { openSendDialog, SentSection } from "./sending";

const NetworkFiguresDialog = lazy(() => import("./network-figures"));

export function ReportActions({ report }: { report: Report }): ReactElement {
  return (
    <>
      <ActionButton icon={Download} action={() => download(`/reports/${report.id}/pdf`, {}, reportPdfName(report))}>
        <span className="max-md:sr-only">Download PDF</span>
      </ActionButton>
      <ActionButton
        variant={report.sent_at ? "secondary" : "primary"}
        icon={Send}
        action={() => openSendDialog(report)}
      >
        <span className="max-md:sr-only">{report.sent_at ? "Send again" : "Send report"}</span>
      </ActionButton>
    </>
  );
}

interface DetailsProps {
  report: Report;
  commentaryAction?: ReactNode;
}

function Unsent({ report, commentaryAction }: DetailsProps): ReactElement {
  const enter = (
    <Button variant="quiet" icon={Table2} onPress={() => openDialog(<NetworkFiguresDialog report={report} />)}>
      Enter figures
    </Button>
  );
  return (
    <>
      <Section title="Networks' figures" action={enter}>
        <ul className="flex flex-col gap-1 px-2 text-muted">
          {report.networks.map((network) => (
            <li key={network.channel}>{networkText(network)}</li>
          ))}
          {report.networks.length === 0 && <li>Type followers, reach and views, or read them from a file.</li>}
        </ul>
      </Section>
      <TextSection kind={reportKind} record={report} name="commentary" action={commentaryAction} />
      <TextSection kind={reportKind} record={report} name="next_steps" />
    </>
  );
}

export function ReportDetails({ report, commentaryAction }: DetailsProps): ReactElement {
  const names = ["status", "client_id", "start_date", "owner_id", report.sent_at ? "sent_at" : "sections"];
  return (
    <>
      <Properties kind={reportKind} record={report} names={names} />
      {report.sent_at ? <SentSection report={report} /> : <Unsent {...{ report, commentaryAction }} />}
    </>
  );
}

export function NoReports(): ReactElement {
  return (
    <EmptyState
      icon={FileChartColumn}
      title="No reports yet"
      text="On day 28 of each retainer's month, its report writes itself. You can also start one for any client."
    >
      <CreateButton entity="report" label="Start a report" isMain={false} onPress={openNewReport} />
    </EmptyState>
  );
}

interface ReportsScreenProps {
  title: string;
  of: Collection<"report">;
  /** For the view bar. */
  controls?: ReactNode;
  children: ReactNode;
}

/** What stands around a list or board of reports. */
export function ReportsScreen({ title, of, controls, children }: ReportsScreenProps): ReactElement {
  return (
    <Page title={title} actions={<CreateButton entity="report" onPress={openNewReport} />}>
      <ViewBar of={of}>{controls}</ViewBar>
      {children}
      <Peek kind={reportKind}>{(report) => <ReportDetails report={report} />}</Peek>
    </Page>
  );
}
