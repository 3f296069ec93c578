import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { TreePalm, TriangleAlert } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Link } from "react-router-dom";
import type { DaySpan } from "../../../../db/model/calendar";
import { addDays } from "../../../../db/model/days";
import type { Workload } from "../../../../db/model/work-actions";
import type { GroupName } from "../../data/groups";
import { get } from "../../data/http";
import { useMe } from "../../data/me";
import { useAllRecords } from "../../data/records";
import { hrefOf } from "../../kit/charts/measures";
import { counted, formatCount, formatDay } from "../../ui/format";
import { inOpenProjects, openTasks } from "./task-fields";

type Week = Workload["items"][number]["weeks"][number];

export const activeMembers = { status: "active", sort: "name" };

const weekCount = 4;
const shortDay = { month: "short", day: "numeric" } as const;

function hours(minutes: number): string {
  return formatCount(Math.round(minutes / 6) / 10);
}

function describeSpan({ from, to }: DaySpan): string {
  return [...new Set([from, to])].map((day) => formatDay(day, shortDay)).join(" – ");
}

function WeekLoad({ week, label, ownerId }: { week: Week; label: string; ownerId: string }): ReactElement {
  const { estimate_minutes: load, capacity_minutes: capacity, task_count } = week;
  const isOver = load > capacity;
  const days = { overlaps_from: week.start_date, overlaps_to: addDays(week.start_date, 6) };
  const behind = {
    entity: "task",
    filters: { owner_id: ownerId, status: openTasks, ...inOpenProjects, ...days },
  } as const;
  return (
    <li title={counted(task_count, "task")} className="col-span-3 grid grid-cols-subgrid items-center">
      <span>{label}</span>
      <span className="h-1.5 overflow-hidden rounded-full bg-line">
        <span
          className={clsx("block h-full rounded-full", isOver ? "bg-danger" : "bg-accent")}
          style={{ width: `${isOver ? 100 : (100 * load) / (capacity || 1)}%` }}
        />
      </span>
      <Link
        to={hrefOf(behind, `${label} · Load`)}
        className={clsx(
          "flex items-center justify-end gap-1 tabular-nums hover:underline",
          isOver && "font-medium text-danger",
        )}
      >
        {isOver && <TriangleAlert role="img" aria-label="Too much" className="!size-3" />}
        {hours(load)} of {hours(capacity)} h
      </Link>
    </li>
  );
}

/** The estimates of a person's open tasks against the hours they have, whatever the board's filters. */
export function PersonLoad({ group }: { group: GroupName }): ReactNode {
  const { today, updated_at } = useMe().workspace;
  const { data, error, refetch } = useQuery({
    // Holidays and the first day of the week are settings of the workspace.
    queryKey: ["task", "workload", today, updated_at],
    queryFn: ({ signal }) => get<Workload>("/workload", { weeks: String(weekCount) }, signal),
  });
  const member = useAllRecords("member", activeMembers).data?.find(({ id }) => id === group.value);
  const weeks = data?.items.find(({ member_id }) => member_id === group.value)?.weeks;
  if (!member) return null;
  if (!weeks && error)
    return (
      <button type="button" onClick={() => refetch()} className="link px-3 pb-2 text-left text-xs">
        Failed to load the hours. Retry
      </button>
    );

  const lastDay = addDays(weeks?.at(-1)?.start_date ?? today, 6);
  const away = member.time_off.filter(({ from, to }) => to >= today && from <= lastDay);
  const unestimated = weeks?.[0]?.unestimated_count;
  return (
    <div className="flex shrink-0 flex-col gap-1 px-3 pb-2 text-muted text-xs">
      <ul
        aria-label={`Load of ${member.name}`}
        className="grid min-h-[70px] grid-cols-[auto_1fr_auto] gap-x-2 gap-y-0.5"
      >
        {weeks?.map((week, index) => (
          <WeekLoad
            key={week.start_date}
            week={week}
            ownerId={member.id}
            label={index ? formatDay(week.start_date, shortDay) : "This week"}
          />
        ))}
      </ul>
      {unestimated ? <p>{counted(unestimated, "task")} without an estimate this week</p> : null}
      {away.length > 0 && (
        <p className="flex gap-1 text-ink">
          <TreePalm className="mt-px !size-3.5 text-muted" />
          Away {away.map(describeSpan).join(", ")}
        </p>
      )}
    </div>
  );
}
