import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { CalendarX, ClockAlert, Lock, type LucideIcon, TrendingDown, TriangleAlert } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Link } from "react-router-dom";
import { addDays, type Day, daysBetween } from "../../../../db/model/days";
import { entities } from "../../../../db/model/entities";
import type { GroupList } from "../../../../db/model/fields";
import { type RiskReason, riskReasons } from "../../../../db/model/vocabulary";
import type { Project } from "../../../../db/model/work";
import { get, type Params, withParams } from "../../data/http";
import { useToday } from "../../data/me";
import { counted, formatCount, formatDay } from "../../ui/format";
import { openTasks } from "./task-fields";

export function RiskMark({ record }: { record: Project }): ReactNode {
  if (!record.risks.length) return null;
  const text = `At risk: ${record.risks.map((risk) => riskReasons[risk].toLowerCase()).join(", ")}`;
  return (
    <span role="img" aria-label={text} title={text} className="shrink-0 text-danger">
      <TriangleAlert />
    </span>
  );
}

export function overdueFilter(today: Day): Params {
  return { status: openTasks, due_date_to: addDays(today, -1) };
}

/** One request serves all the projects on a page. */
function useOverdueCount({ id, risks }: Project): number | undefined {
  const params = { ...overdueFilter(useToday()), project_closed: "false", by: "project_id" };
  const { data } = useQuery({
    queryKey: ["task", "overdue counts", params],
    queryFn: ({ signal }) => get<GroupList>("/tasks/groups", params, signal),
    enabled: risks.includes("overdue_tasks"),
  });
  const group = data?.items.find(({ value }) => value === id);
  return group?.count_is_capped ? undefined : group?.count;
}

/** The share of the project's days that lie before today, in percent. */
export function timePassed({ start_date, end_date }: Project, today: Day): number | undefined {
  if (!start_date || !end_date) return undefined;
  const share = daysBetween(start_date, today) / (daysBetween(start_date, end_date) + 1);
  return Math.round(100 * Math.max(0, Math.min(1, share)));
}

type Explanation = [icon: LucideIcon, text: string, href: string];

function explain(project: Project, today: Day, overdueCount: number | undefined): Record<RiskReason, Explanation> {
  const since = (day: Day | null): string => counted(daysBetween(day ?? today, today), "day");
  const page = (params: Params): string => withParams(entities.project.href(project.id), params);
  const { next_due_date, end_date, blocked_start_date, progress, task_count, done_count } = project;
  const overdue =
    overdueCount === 1
      ? "1 task is overdue,"
      : `${overdueCount ? `${formatCount(overdueCount)} tasks` : "Tasks"} are overdue, the oldest`;
  const blockedSince = blocked_start_date === today ? "today" : `${since(blocked_start_date)} ago`;
  return {
    overdue_tasks: [ClockAlert, `${overdue} by ${since(next_due_date)}`, page(overdueFilter(today))],
    behind_schedule: [
      TrendingDown,
      `Only ${progress}% is done, and ${timePassed(project, today)}% of the time has passed`,
      page({ view: "timeline" }),
    ],
    end_date_passed: [
      CalendarX,
      `It was to end ${since(end_date)} ago, on ${formatDay(end_date ?? today)}, and has ${counted(task_count - done_count, "open task")}`,
      page({ status: openTasks }),
    ],
    blocked_work: [
      Lock,
      `A task that was to begin ${blockedSince} is still blocked`,
      withParams("/tasks/dependencies", { project_id: project.id }),
    ],
  };
}

/** Each reason in words, leading to the tasks behind it. */
export function RiskReasons({ project, className }: { project: Project; className?: string }): ReactElement {
  const explanations = explain(project, useToday(), useOverdueCount(project));
  return (
    <ul className={clsx("flex flex-col", className)}>
      {project.risks.map((risk) => {
        const [Icon, text, href] = explanations[risk];
        return (
          <li key={risk} className="flex">
            <Link to={href} className="flex gap-2 py-0.5 underline-offset-2 hover:underline pointer-coarse:py-3">
              <Icon className="mt-0.5 text-danger" />
              {text}
            </Link>
          </li>
        );
      })}
    </ul>
  );
}
