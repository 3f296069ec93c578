import { useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import type { Period } from "../../../../db/model/periods";
import type { ChangesRow, JobState, JobsRow, RunsRow, StorageRow, SystemStatus } from "../../../../db/model/usage";
import { queryClient } from "../../data/cache";
import { request } from "../../data/http";
import { WhenLoaded } from "../../kit/action";
import { type Measure, units } from "../../kit/charts/measures";
import { ReportSection, Sections } from "../../kit/charts/section";
import { FigureTable } from "../../kit/charts/table";
import { type Report, useReport } from "../../kit/charts/use-report";
import { counted, formatSize } from "../../ui/format";
import { Headlines, type HeadlinesProps } from "./headlines";
import { OverTime } from "./over-time";
import { listHref, runsHref } from "./usage-links";
import { jobStates, nameOf, usageTopic } from "./usage-words";

interface TableSectionProps<Row> {
  title: string;
  text: string;
  empty: string;
  by: string;
  report: Report<Row>;
  /** The first is drawn as a bar. */
  measures: Measure<Row>[];
  isWide?: boolean;
}

function TableSection<Row extends { name: string }>({
  by,
  measures,
  ...section
}: TableSectionProps<Row>): ReactElement {
  return (
    <ReportSection {...section}>
      {({ items }) =>
        items.length > 0 && (
          <FigureTable<Row> {...{ by, measures, nameOf }} rows={items} bar={measures[0]} shortened={8} />
        )
      }
    </ReportSection>
  );
}

function changeMeasures(filter: "actor" | "area", period: Period): Measure<ChangesRow>[] {
  return [
    {
      label: "Changes",
      unit: units.count,
      value: (row) => row.change_count,
      behind: ({ key, name }) => listHref("changes", name, { ...period, [filter]: key }),
    },
    { label: "Active on", unit: { format: (days) => counted(days, "day") }, value: (row) => row.day_count },
  ];
}

const filesOf = ({ key, name }: StorageRow): string => listHref("files", name, { area: key });
const storageMeasures: Measure<StorageRow>[] = [
  { label: "Size", unit: { format: formatSize }, value: (row) => row.bytes, behind: filesOf },
  { label: "Files", unit: units.count, value: (row) => row.file_count, behind: filesOf },
];

const jobMeasures = (Object.keys(jobStates) as JobState[]).map(
  (state): Measure<JobsRow> => ({
    label: jobStates[state],
    unit: units.count,
    value: (row) => row[`${state}_count`],
    behind: ({ key, name }) => listHref("jobs", `${name}, ${jobStates[state].toLowerCase()}`, { kind: key, state }),
  }),
);

function runMeasures(period: Period): Measure<RunsRow>[] {
  const measure = (label: string, value: Measure<RunsRow>["value"], status?: string): Measure<RunsRow> => ({
    label,
    unit: units.count,
    value,
    behind: ({ key }) => runsHref({ rule_id: key, status, ...period }),
  });
  return [
    measure("Runs", (row) => row.run_count),
    measure("Done", (row) => row.done_count, "done"),
    measure("Failed", (row) => row.failed_count, "failed,retrying"),
    measure("Stopped", (row) => row.stopped_count, "stopped"),
  ];
}

function Figures({ period, periodName, status }: Omit<HeadlinesProps, "reports">): ReactElement {
  const reports = {
    actors: useReport<ChangesRow>("/figures/usage-by-actor", [usageTopic], { ...period }),
    areas: useReport<ChangesRow>("/figures/usage-by-area", [usageTopic], { ...period }),
    runs: useReport<RunsRow>("/figures/runs-by-rule", [usageTopic, "automation_rule"], { ...period }),
    storage: useReport<StorageRow>("/figures/storage", [usageTopic]),
    jobs: useReport<JobsRow>("/figures/jobs", [usageTopic]),
  };
  return (
    <>
      <Headlines {...{ reports, status, period, periodName }} />
      <Sections>
        <OverTime period={period} />
        <TableSection
          title="Changes by area"
          text="Which kinds of record were worked on. Comments and files count with their record."
          empty="Nothing changed in this period."
          by="Area"
          report={reports.areas}
          measures={changeMeasures("area", period)}
        />
        <TableSection
          title="Changes by person"
          text="Everyone who was active in the period, with Automation and clients who answered by link."
          empty="Nobody was active in this period."
          by="Who"
          report={reports.actors}
          measures={changeMeasures("actor", period)}
        />
        <TableSection
          isWide
          title="Automation runs"
          text="How often each rule was set off in the period, and how that ended. Runs are kept for 90 days."
          empty="No rule ran in this period."
          by="Rule"
          report={reports.runs}
          measures={runMeasures(period)}
        />
        <TableSection
          title="Storage"
          text="Uploaded files and their thumbnails, as of now. Files in the trash still take their space."
          empty="No file has been uploaded."
          by="Area"
          report={reports.storage}
          measures={storageMeasures}
        />
        <TableSection
          title="Jobs"
          text="Work in the background that is not done, as of now. A job that fails is tried up to 8 times."
          empty="Every job is done."
          by="Kind"
          report={reports.jobs}
          measures={jobMeasures}
        />
      </Sections>
    </>
  );
}

export function SystemUsage(chosen: { period: Period; periodName: string }): ReactElement {
  // Cron and jobs send no signal, so the page asks again by itself. It has the newest events counted first.
  const status = useQuery({
    queryKey: ["system status"],
    queryFn: async () => {
      const answer = await request<SystemStatus>("POST", "/system-usage/count");
      void queryClient.invalidateQueries({ queryKey: [[usageTopic], "report"] });
      return answer;
    },
    staleTime: 0,
    refetchInterval: 60_000,
  });
  return (
    <WhenLoaded query={status} what="the figures">
      {(data) => <Figures {...chosen} status={data} />}
    </WhenLoaded>
  );
}
