import { type Day, daysBetween } from "./days";
import { openProjectStatuses, type RiskReason, riskReasons, valuesOf } from "./vocabulary";
import type { Project } from "./work";

/** By how many points progress may trail the share of the project's days that have passed. */
export const progressSlack = 25;

type Standing = Pick<
  Project,
  "status" | "start_date" | "end_date" | "progress" | "task_count" | "next_due_date" | "blocked_start_date"
>;

function isBehind({ start_date, end_date, progress, task_count }: Standing, today: Day): boolean {
  if (!start_date || !end_date || !task_count) return false;
  const days = daysBetween(start_date, end_date) + 1;
  return 100 * Math.min(daysBetween(start_date, today), days) > (progress + progressSlack) * days;
}

export function risksOf(project: Standing, today: Day): RiskReason[] {
  if (!openProjectStatuses.includes(project.status)) return [];
  const { next_due_date, end_date, blocked_start_date } = project;
  const holds: Record<RiskReason, boolean> = {
    overdue_tasks: next_due_date !== null && next_due_date < today,
    behind_schedule: isBehind(project, today),
    end_date_passed: end_date !== null && end_date < today,
    blocked_work: blocked_start_date !== null && blocked_start_date <= today,
  };
  return valuesOf(riskReasons).filter((reason) => holds[reason]);
}
