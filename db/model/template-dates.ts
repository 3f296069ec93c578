// From a template to dated tasks. The server makes them, and the browser previews them.
import { generatedDay, type WorkCalendar } from "./calendar";
import { addDays, type Day } from "./days";
import { limits } from "./limits";
import type { TaskDates } from "./scheduling";
import type { TemplateContent, TemplateTask } from "./templates";

export type DatedTask = Omit<TemplateTask, "start_day" | "due_day"> & TaskDates;

export function blankTask(key: string, values: Partial<TemplateTask> = {}): TemplateTask {
  return {
    key,
    parent_key: null,
    name: "",
    description: "",
    team: null,
    priority: "medium",
    start_day: null,
    due_day: null,
    estimate_minutes: null,
    checklist: [],
    depends_on: [],
    ...values,
  };
}

export function dateOfDay(day: number | null, start: Day, calendar: WorkCalendar): Day | null {
  return day === null ? null : generatedDay(addDays(start, day), calendar);
}

export function endDayOf({ end_day, tasks }: Pick<TemplateContent, "end_day" | "tasks">): number | null {
  const days = tasks.flatMap(({ start_day, due_day }) => due_day ?? start_day ?? []);
  return end_day ?? (days.length ? Math.max(0, ...days) : null);
}

export interface Placing {
  /** Subtasks have none of their own, so a task gives its subtasks, if it has any, and else itself. */
  isUnderTask?: boolean;
  name?: string;
  quantity?: number;
  spacing_days?: number;
}

function tasksOf(template: TemplateContent, { isUnderTask, name }: Placing): TemplateTask[] {
  const { kind, description, items, tasks } = template;
  if (kind === "project") return tasks;
  if (kind === "checklist")
    return [blankTask("checklist", { name: name ?? template.name, description, checklist: items, due_day: 0 })];
  if (isUnderTask && tasks.length > 1)
    return tasks.filter(({ parent_key }) => parent_key).map((task) => ({ ...task, parent_key: null }));
  return tasks.map((task) => (task.parent_key || !name ? task : { ...task, name }));
}

function numbered(name: string, number: number): string {
  return `${name.slice(0, limits.nameLength - 4).toWellFormed()} ${number}`;
}

/** Each copy depends only on itself. */
export function datedTasks(
  template: TemplateContent,
  start: Day,
  calendar: WorkCalendar,
  placing: Placing = {},
): DatedTask[] {
  const { quantity = 1, spacing_days = 0 } = placing;
  const tasks = tasksOf(template, placing);
  const keys = new Set(tasks.map(({ key }) => key));
  return Array.from({ length: quantity }, (_, copy) => {
    const keyOf = (key: string): string => `${key}#${copy}`;
    const copyStart = addDays(start, copy * spacing_days);
    return tasks.map(({ start_day, due_day, ...task }) => ({
      ...task,
      key: keyOf(task.key),
      parent_key: task.parent_key && keyOf(task.parent_key),
      depends_on: task.depends_on.filter((key) => keys.has(key)).map(keyOf),
      name: quantity > 1 && !task.parent_key ? numbered(task.name, copy + 1) : task.name,
      start_date: dateOfDay(start_day, copyStart, calendar),
      due_date: dateOfDay(due_day, copyStart, calendar),
    }));
  }).flat();
}

/** Each task, followed by its subtasks. A subtask whose parent is missing is left out. */
export function inOutline<Item extends Pick<TemplateTask, "key" | "parent_key">>(tasks: readonly Item[]): Item[] {
  const under = Map.groupBy(tasks, ({ parent_key }) => parent_key);
  return (under.get(null) ?? []).flatMap((task) => [task, ...(under.get(task.key) ?? [])]);
}
