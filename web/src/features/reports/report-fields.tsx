import { lazy } from "react";
import { monthName } from "../../../../db/model/report-months";
import { networkMetrics, type ReportSection, reportSections } from "../../../../db/model/report-vocabulary";
import type { Report } from "../../../../db/model/reports";
import { channels, reportStatuses, valuesOf } from "../../../../db/model/vocabulary";
import type { Values } from "../../data/pending";
import { choice, defineRecord, longText, moment, type RecordKind, relation, shown, text } from "../../kit/fields";
import { openDialog } from "../../ui/dialog";
import { formatCount, formatDays } from "../../ui/format";
import { SectionPicker } from "./section-picker";

const NewReportDialog = lazy(() => import("./new-report-dialog"));

export function openNewReport(inherited: Values = {}): void {
  void openDialog(<NewReportDialog inherited={inherited} />);
}

export function networkText({ channel, figures }: Report["networks"][number]): string {
  const parts = valuesOf(networkMetrics).flatMap((metric) =>
    figures[metric] === undefined ? [] : `${formatCount(figures[metric])} ${networkMetrics[metric].toLowerCase()}`,
  );
  return `${channels[channel]}: ${parts.join(", ")}`;
}

function sectionsText({ sections = [] }: { sections?: ReportSection[] }): string {
  return sections.map((section) => reportSections[section]).join(", ");
}

const untilSent = { isLocked: (record: object): boolean => Boolean((record as Report).sent_at) };

/** Moving a report to Sent asks how to send it, and moving it away whether to withdraw it. */
async function takeOverStatus(report: Report, status: unknown): Promise<boolean> {
  if (!status || (status === "sent") === (report.status === "sent")) return false;
  const { openSendDialog, withdrawReport } = await import("./sending");
  await (status === "sent" ? openSendDialog(report) : withdrawReport(report, status as Report["status"]));
  return true;
}

export const reportKind: RecordKind<"report"> = {
  ...defineRecord("report", {
    name: text("Title", { isRequired: true, isSortable: true, ...untilSent }),
    status: choice("Status", reportStatuses),
    client_id: relation("Client", "client", { isRequired: true, isReadOnly: true, width: 170 }),
    month: shown<Report>("Month", ({ month }) => monthName(month), { isSortable: true }),
    start_date: shown<Report>("Covers", ({ start_date, end_date }) => formatDays(start_date, end_date), { width: 210 }),
    owner_id: relation("Owner", "member", { noneLabel: "Unassigned", width: 140 }),
    sent_at: moment("Sent"),
    sections: shown("Sections", sectionsText, { Picker: SectionPicker, ...untilSent }),
    commentary: longText("Commentary", untilSent),
    next_steps: longText("Plan for next month", untilSent),
    networks: shown<Report>("Networks' figures", ({ networks }) => networks.map(networkText).join("\n"), {
      isLong: true,
    }),
  }),
  beforeEdit: ({ record, values }) => takeOverStatus(record as Report, values.status),
  describeEvent: ({ changes }) => (changes.sent_at?.to ? "sent this report, and froze its figures" : undefined),
};

export const reportTemplateKind = defineRecord("report_template", {
  name: text("Name", { isRequired: true }),
  description: longText("Description"),
  sections: shown("Sections", sectionsText, { Picker: SectionPicker }),
  commentary: longText("Opening commentary", { hint: "Each new report's commentary starts as this text." }),
});
