import { useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { addDays, daysBetween } from "../../../../db/model/days";
import { monthsOf, monthWithin, type Period, untilToday } from "../../../../db/model/periods";
import type {
  ActivityRow,
  ChangesRow,
  JobState,
  JobsRow,
  RunsRow,
  StorageRow,
  SystemStatus,
} from "../../../../db/model/usage";
import { queryClient } from "../../data/cache";
import { none } from "../../data/groups";
import { request } from "../../data/http";
import { useToday } from "../../data/me";
import { WhenLoaded } from "../../kit/action";
import { Chart } from "../../kit/charts/chart";
import { type Measure, monthName, units } from "../../kit/charts/measures";
import { ReportSection, Sections } from "../../kit/charts/section";
import { FigureTable } from "../../kit/charts/table";
import { Tile, Tiles } from "../../kit/charts/tiles";
import { type Report, useReport } from "../../kit/charts/use-report";
import { counted, formatCount, formatDay, formatMoment, formatSize, timeAgo } from "../../ui/format";
import { runsHref } from "../automation/automation-api";
import { listHref } from "./usage-links";

export const usageTopic = "workspace";
const mostDaysDrawn = 93;

const nameOf = ({ name = "" }: { name?: string }): string => name;

function sum<Field extends string>(rows: readonly Record<Field, number>[] | undefined, field: Field): number {
  return rows?.reduce((total, row) => total + row[field], 0) ?? 0;
}

function Headlines({ reports, status, period, periodName }: SectionsProps): ReactElement {
  const [actors, storage, jobs] = [
    reports.actors.query.data?.items,
    reports.storage.query.data?.items,
    reports.jobs.query.data?.items,
  ];
  const people = actors?.filter(({ key }) => key !== "automation" && key !== "guest");
  const failed = sum(jobs, "failed_count");
  const cronNote = status.cron_ran_at ? formatMoment(status.cron_ran_at) : "It runs each minute";
  return (
    <Tiles label="The workspace at a glance">
      <Tile
        label="Active people"
        value={people && formatCount(people.length)}
        note={periodName}
        behind={{ entity: "member", filters: { id: people?.map(({ key }) => key).join(",") || none } }}
      />
      <Tile
        label="Changes"
        value={actors && formatCount(sum(actors, "change_count"))}
        note={status.uncounted_events ? `${formatCount(status.uncounted_events)} events not yet counted` : periodName}
        behind={listHref("changes", periodName, { ...period })}
      />
      <Tile
        label="Storage"
        value={storage && formatSize(sum(storage, "bytes") + status.database_bytes)}
        note={`${formatSize(sum(storage, "bytes"))} files, ${formatSize(status.database_bytes)} database`}
        behind={listHref("files", "All areas", {})}
      />
      <Tile
        label="Waiting jobs"
        value={jobs && formatCount(sum(jobs, "waiting_count"))}
        note={`${formatCount(sum(jobs, "later_count"))} due later`}
        behind={listHref("jobs", "Waiting", { state: "waiting" })}
      />
      <Tile
        label="Failed jobs"
        value={jobs && formatCount(failed)}
        note={`${formatCount(sum(jobs, "retrying_count"))} being tried again`}
        isAlarming={failed > 0}
        behind={listHref("jobs", "Failed", { state: "failed" })}
      />
      <Tile
        label="Cron last ran"
        value={status.cron_ran_at ? timeAgo(status.cron_ran_at) : "Not yet"}
        note={status.cron_is_late ? "Late: reminders and rules are waiting" : cronNote}
        isAlarming={status.cron_is_late}
        behind={listHref("jobs", "All kinds", {})}
      />
    </Tiles>
  );
}

/** Each day of a short period, or each month of a long one, also those in which nothing happened. */
function useSpans(period: Period): {
  by: "day" | "month";
  spans: { key: string; name: string; days: Period }[];
} {
  const past = untilToday(period, useToday());
  const length = Math.max(0, daysBetween(past.from, past.to) + 1);
  if (length > mostDaysDrawn)
    return {
      by: "month",
      spans: monthsOf(past).map((key) => ({ key, name: monthName(key), days: monthWithin(key, period) })),
    };
  const days = Array.from({ length }, (_, index) => addDays(past.from, index));
  return {
    by: "day",
    spans: days.map((key) => ({
      key,
      name: formatDay(key, { month: "short", day: "numeric" }),
      days: { from: key, to: key },
    })),
  };
}

function OverTime({ period }: { period: Period }): ReactElement {
  const { by, spans } = useSpans(period);
  const report = useReport<ActivityRow>(`/figures/usage-by-${by}`, [usageTopic], { ...period });
  type Line = Partial<ActivityRow> & (typeof spans)[number];
  const measure = (label: string, value: Measure<Line>["value"], actor?: string): Measure<Line> => ({
    label,
    unit: units.count,
    value,
    behind: ({ name, days }) => listHref("changes", actor ? `Automation, ${name}` : name, { ...days, actor }),
  });
  const people = measure("Active people", (row) => row.people_count ?? 0);
  const changes = measure("All changes", (row) => row.change_count ?? 0);
  const automated = measure("By Automation", (row) => row.automated_count ?? 0, "automation");
  const chart =
    (series: Measure<Line>[]) =>
    ({ items }: { items: ActivityRow[] }): ReactElement | false =>
      items.length > 0 && (
        <Chart<Line>
          kind="bars"
          by={by === "day" ? "Day" : "Month"}
          rows={spans.map((span) => ({ ...items.find(({ key }) => key === span.key), ...span }))}
          {...{ series, nameOf }}
          measures={series}
        />
      );
  return (
    <>
      <ReportSection
        title="Active people"
        text={`Members who signed in or changed something, by ${by} in the workspace's time zone.`}
        report={report}
        empty="Nobody was active in this period."
      >
        {chart([people])}
      </ReportSection>
      <ReportSection
        title="Changes"
        text={`Entries in the histories of all records, by ${by}.`}
        report={report}
        empty="Nothing changed in this period."
      >
        {chart([changes, automated])}
      </ReportSection>
    </>
  );
}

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

export const jobStates: Record<JobState, string> = {
  waiting: "Waiting",
  later: "Due later",
  retrying: "Retrying",
  failed: "Failed",
};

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

interface SectionsProps {
  period: Period;
  periodName: string;
  status: SystemStatus;
  reports: { actors: Report<ChangesRow>; storage: Report<StorageRow>; jobs: Report<JobsRow> };
}

function Figures({ period, periodName, status }: Omit<SectionsProps, "reports">): ReactElement {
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
          text="Work in the background that is not done, as of now. A job that fails is tried 8 times."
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
