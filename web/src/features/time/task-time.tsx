import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { CircleStop, Play, Plus } from "lucide-react";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { formatDuration } from "../../../../db/model/duration";
import { entities } from "../../../../db/model/entities";
import { may } from "../../../../db/model/permissions";
import type { TimeEntry } from "../../../../db/model/time-entries";
import type { Task } from "../../../../db/model/work";
import { useMe } from "../../data/me";
import { fetchRecords, useLoaded } from "../../data/records";
import { ActionButton } from "../../kit/action";
import { ShortList } from "../../kit/collection/short-list";
import { ValueOf } from "../../kit/fields/value";
import { Section } from "../../kit/record/section";
import { Button } from "../../ui/button";
import { formatCount } from "../../ui/format";
import { Avatar, Tag } from "../../ui/marks";
import { openLogTime } from "./log-time";
import { placeOfTask } from "./place-picker";
import { timeKind } from "./time-fields";
import { startTimer, useStopTimer, useTimer } from "./timer";
import { useTimeTotals } from "./totals";

const shownEntries = 5;

function entryLine(entry: TimeEntry): ReactElement {
  return (
    <li key={entry.id}>
      <Link
        to={entities.time_entry.href(entry.id)}
        className="flex min-h-control items-center gap-2 rounded-md px-2 hover:bg-subtle"
      >
        <Avatar name={entry.member_name ?? ""} />
        <span className="min-w-0 grow truncate">
          {entry.member_name}
          {entry.name !== entry.task_name && <span className="text-muted"> · {entry.name}</span>}
        </span>
        {entry.billing === "billed" && <Tag>Billed</Tag>}
        <span className="flex shrink-0 text-muted">
          <ValueOf kind={timeKind} name="date" record={entry} />
        </span>
        <span className="w-16 shrink-0 text-right tabular-nums">
          <ValueOf kind={timeKind} name="minutes" record={entry} />
        </span>
      </Link>
    </li>
  );
}

function AgainstEstimate({ minutes, estimate }: { minutes: number; estimate: number | null }): ReactElement {
  const whose = may(useMe(), "others_time.manage") ? "" : " by you";
  const isOver = estimate !== null && estimate > 0 && minutes > estimate;
  return (
    <div className="flex flex-col gap-1.5 px-2">
      <p className="text-muted">
        {minutes ? <span className="font-medium text-ink">{formatDuration(minutes)}</span> : "No time"} logged{whose}
        {estimate ? `, of ${formatDuration(estimate)} estimated` : ""}
        {isOver && <span className="font-medium text-danger"> · {formatDuration(minutes - estimate)} over</span>}
      </p>
      {minutes && estimate ? (
        <div className="h-1.5 overflow-hidden rounded-full bg-line">
          <div
            className={clsx("h-full", isOver ? "bg-danger" : "bg-accent")}
            style={{ width: `${(100 * minutes) / estimate}%` }}
          />
        </div>
      ) : null}
    </div>
  );
}

/** The "Time" section of a task's panel. */
export default function TaskTime({ record: task }: { record: Task }): ReactElement {
  const params = { task_id: task.id };
  const latest = useQuery({
    queryKey: ["time_entry", "latest", params],
    queryFn: ({ signal }) => fetchRecords<TimeEntry>("time_entry", params, shownEntries, signal),
  });
  const entries = useLoaded("time_entry", latest, latest.data?.items);
  const totals = useTimeTotals(params);
  const timer = useTimer();
  const stop = useStopTimer();
  const isTimed = timer?.task_id === task.id;
  const actions = (
    <div className="flex gap-1">
      <ActionButton
        variant="quiet"
        icon={isTimed ? CircleStop : Play}
        action={() => (isTimed ? stop(timer) : startTimer(params))}
      >
        {isTimed ? "Stop timer" : "Start timer"}
      </ActionButton>
      <Button variant="quiet" icon={Plus} onPress={() => openLogTime({ ...placeOfTask(task) })}>
        Log time
      </Button>
    </div>
  );
  return (
    <Section title="Time" action={actions}>
      {totals && <AgainstEstimate minutes={totals.minutes} estimate={task.estimate_minutes} />}
      <ShortList of={entries}>{(items) => items.map(entryLine)}</ShortList>
      {totals && totals.count > shownEntries && (
        <Link to={`/time/entries?task_id=${task.id}`} className="link self-start px-2">
          Show all {formatCount(totals.count)} entries
        </Link>
      )}
    </Section>
  );
}
