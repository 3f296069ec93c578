// From real tasks to a template: what to do and when, without who did it or how far they got.
import { type Day, daysBetween } from "./days";
import { inOutline } from "./template-dates";
import type { TemplateTask } from "./templates";
import type { Task } from "./work";

export function firstDayOf(tasks: readonly Task[]): Day | null {
  const days = tasks.flatMap(({ status, start_date, due_date }) =>
    status === "cancelled" ? [] : (start_date ?? due_date ?? []),
  );
  return days.sort()[0] ?? null;
}

/** Cancelled tasks stay behind with their subtasks, as do links to tasks that are not among these. */
export function templateTasksOf(tasks: readonly Task[], start: Day | null): TemplateTask[] {
  const dayOf = (date: Day | null): number | null => (date && start ? daysBetween(start, date) : null);
  const kept = inOutline(
    tasks
      .filter(({ status }) => status !== "cancelled")
      .map((task) => ({ key: task.id, parent_key: task.parent_id, task }))
      .sort((a, b) => (a.task.due_date ?? "9").localeCompare(b.task.due_date ?? "9")),
  );
  const keys = new Map(kept.map(({ key }, index) => [key, `task-${index + 1}`]));
  return kept.map(({ task }, index) => ({
    key: `task-${index + 1}`,
    parent_key: keys.get(task.parent_id ?? "") ?? null,
    name: task.name,
    description: task.description,
    team: task.team,
    priority: task.priority,
    start_day: dayOf(task.start_date),
    due_day: dayOf(task.due_date),
    estimate_minutes: task.estimate_minutes,
    checklist: task.checklist.map(({ name }) => ({ name })),
    depends_on: task.dependency_ids.flatMap((id) => keys.get(id) ?? []),
  }));
}
