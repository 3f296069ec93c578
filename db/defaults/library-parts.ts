// Shorthand for writing the shipped templates.
import { blankTask } from "../model/template-dates";
import type { TemplateKind } from "../model/template-kinds";
import type { TemplateContent, TemplateTask } from "../model/templates";
import type { Priority, Team } from "../model/vocabulary";

export type DefaultTemplate = TemplateContent & { id?: string };

interface Details {
  hours?: number;
  priority?: Priority;
  /** The names of the steps that come first. */
  after?: string[];
  about?: string;
  checklist?: string[];
  subtasks?: TemplateTask[][];
}

const keyOf = (name: string): string => name.toLowerCase().replace(/[^a-z\d]+/g, "-");
const itemsOf = (names: string[]): { name: string }[] => names.map((name) => ({ name }));

/** A task that is due on a day, or runs from one day to another, and its subtasks. */
export function step(name: string, team: Team, when: number | [number, number], details: Details = {}): TemplateTask[] {
  const { hours, priority = "medium", after = [], about = "", checklist = [], subtasks = [] } = details;
  const [start_day, due_day] = typeof when === "number" ? [null, when] : when;
  const task = blankTask(keyOf(name), {
    name,
    team,
    priority,
    start_day,
    due_day,
    description: about,
    estimate_minutes: hours ? hours * 60 : null,
    checklist: itemsOf(checklist),
    depends_on: after.map(keyOf),
  });
  return [task, ...subtasks.flat().map((subtask) => ({ ...subtask, parent_key: task.key }))];
}

export function work(kind: TemplateKind, name: string, description: string, steps: TemplateTask[][]): DefaultTemplate {
  return { kind, name, description, end_day: null, tasks: steps.flat(), items: [] };
}

export function checklist(name: string, description: string, items: string[]): DefaultTemplate {
  return { ...work("checklist", name, description, []), items: itemsOf(items) };
}
