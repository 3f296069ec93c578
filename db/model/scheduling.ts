import { generatedDay, type WorkCalendar } from "./calendar";
import { addDays, type Day, daysBetween } from "./days";
import { inDependencyOrder } from "./task-graph";

export interface TaskDates {
  start_date: Day | null;
  due_date: Day | null;
}

export function datesOf({ start_date, due_date }: TaskDates): TaskDates {
  return { start_date, due_date };
}

export function shiftDay(day: Day | null, days: number, calendar: WorkCalendar): Day | null {
  return day && days ? generatedDay(addDays(day, days), calendar) : day;
}

export function shiftDates({ start_date, due_date }: TaskDates, days: number, calendar: WorkCalendar): TaskDates {
  return { start_date: shiftDay(start_date, days, calendar), due_date: shiftDay(due_date, days, calendar) };
}

interface ScheduledTask extends TaskDates {
  id: string;
  dependency_ids: readonly string[];
}

const lastDayOf = ({ start_date, due_date }: TaskDates): Day | null => due_date ?? start_date;

/** Far enough to begin on the dependency's last day, but an overlap that was planned stays as it was. */
function daysToPush(task: TaskDates, dependency: { from: TaskDates; to: TaskDates }): number {
  const [begin, oldEnd, newEnd] = [
    task.start_date ?? task.due_date,
    lastDayOf(dependency.from),
    lastDayOf(dependency.to),
  ];
  if (!begin || !newEnd) return 0;
  return daysBetween(oldEnd && oldEnd > begin ? oldEnd : begin, newEnd);
}

/** The new dates of a moved task and of the dependents that must make way, by id. Nothing is pulled earlier. */
export function pushDependents(
  moved: ScheduledTask,
  to: TaskDates,
  dependents: readonly ScheduledTask[],
  calendar: WorkCalendar,
): Map<string, TaskDates> {
  const links = dependents.flatMap(({ id, dependency_ids }) =>
    dependency_ids.map((depends_on_id) => ({ task_id: id, depends_on_id })),
  );
  const moves = new Map([[moved.id, { from: moved, to }]]);
  for (const task of inDependencyOrder(dependents, links)) {
    const days = Math.max(
      0,
      ...task.dependency_ids.flatMap((id) => moves.get(id) ?? []).map((move) => daysToPush(task, move)),
    );
    if (days) moves.set(task.id, { from: task, to: shiftDates(task, days, calendar) });
  }
  return new Map([...moves].map(([id, move]) => [id, move.to]));
}
