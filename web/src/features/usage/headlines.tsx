import type { ReactElement } from "react";
import type { Period } from "../../../../db/model/periods";
import type { ChangesRow, JobsRow, StorageRow, SystemStatus } from "../../../../db/model/usage";
import { none } from "../../data/groups";
import { Tile, Tiles } from "../../kit/charts/tiles";
import type { Report } from "../../kit/charts/use-report";
import { formatCount, formatMoment, formatSize, timeAgo } from "../../ui/format";
import { listHref } from "./usage-links";

function sum<Field extends string>(rows: readonly Record<Field, number>[] | undefined, field: Field): number {
  return rows?.reduce((total, row) => total + row[field], 0) ?? 0;
}

export interface HeadlinesProps {
  period: Period;
  periodName: string;
  status: SystemStatus;
  reports: { actors: Report<ChangesRow>; storage: Report<StorageRow>; jobs: Report<JobsRow> };
}

export function Headlines({ reports, status, period, periodName }: HeadlinesProps): ReactElement {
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
