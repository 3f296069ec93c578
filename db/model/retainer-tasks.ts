// A package's tasks with a retainer's own changes.
import { generatedDay, type WorkCalendar } from "./calendar";
import { addDays, type Day } from "./days";
import { type PlannedTask, planTasks } from "./planning";
import type { TaskTemplate } from "./services";
import type { Subscription } from "./subscriptions";

export type Tailoring = Pick<Subscription, "task_quantities" | "added_tasks" | "task_edits" | "team_owners">;

export interface OwnedTask extends PlannedTask {
  owner_id: string | null;
}

/** How many tasks of a template a month has been given. */
export type MadeTemplate = Pick<TaskTemplate, "key" | "name" | "quantity">;

export function tailoredTemplates(templates: readonly TaskTemplate[], tailoring: Tailoring): TaskTemplate[] {
  const quantities = new Map(tailoring.task_quantities.map(({ key, quantity }) => [key, quantity]));
  const added = tailoring.added_tasks.filter(({ key }) => templates.every((template) => template.key !== key));
  return [...templates.map((template) => withQuantity(template, quantities.get(template.key))), ...added].filter(
    ({ quantity }) => quantity > 0,
  );
}

/** More tasks than the package has move closer together, so that they stay within the month. */
function withQuantity(template: TaskTemplate, quantity = template.quantity): TaskTemplate {
  if (quantity <= template.quantity) return { ...template, quantity };
  const spacing_days = Math.floor((template.spacing_days * 100 * (template.quantity - 1)) / (quantity - 1)) / 100;
  return { ...template, quantity, spacing_days };
}

/** The tasks of the month that starts on that day. */
export function planMonth(
  templates: readonly TaskTemplate[],
  { task_edits, team_owners }: Tailoring,
  start: Day,
  calendar: WorkCalendar,
): OwnedTask[] {
  const edits = new Map(task_edits.map((edit) => [edit.key, edit]));
  return planTasks(templates, start, calendar).flatMap((planned) => {
    const { is_dropped, days_from_start, owner_id, ...values } = edits.get(planned.key) ?? { key: planned.key };
    if (is_dropped) return [];
    const task = { ...planned, ...values };
    if (days_from_start !== undefined) task.due_date = generatedDay(addDays(start, days_from_start), calendar);
    return [{ ...task, owner_id: owner_id === undefined ? (team_owners[task.team] ?? null) : owner_id }];
  });
}

export function madeOf(templates: readonly MadeTemplate[]): MadeTemplate[] {
  return templates.map(({ key, name, quantity }) => ({ key, name, quantity }));
}

export interface PlanDifference {
  /** The keys of the planned tasks that the month lacks, and of those that it has beyond the templates. */
  missing: string[];
  surplus: string[];
  /** What the month has once the missing ones are added, with the surplus and without it. */
  withSurplus: MadeTemplate[];
  withoutSurplus: MadeTemplate[];
}

function keysBetween(key: string, from: number, to: number): string[] {
  return Array.from({ length: Math.max(0, to - from) }, (_, index) => `${key}#${from + index}`);
}

/** Templates of two packages are the same if their keys are, or else their names. */
export function comparePlans(made: readonly MadeTemplate[], templates: readonly MadeTemplate[]): PlanDifference {
  const byKey = new Map(made.map((old) => [old.key, old]));
  const unmatched = new Set(made.filter((old) => templates.every(({ key }) => key !== old.key)));
  const pairs = templates.map(({ key, name, quantity }) => {
    const old = byKey.get(key) ?? [...unmatched].find((other) => other.name.toLowerCase() === name.toLowerCase());
    if (old) unmatched.delete(old);
    return { key, name, quantity, oldKey: old?.key ?? key, had: old?.quantity ?? 0 };
  });
  return {
    missing: pairs.flatMap(({ key, had, quantity }) => keysBetween(key, had, quantity)),
    surplus: [
      ...pairs.flatMap(({ oldKey, had, quantity }) => keysBetween(oldKey, quantity, had)),
      ...[...unmatched].flatMap(({ key, quantity }) => keysBetween(key, 0, quantity)),
    ],
    withSurplus: [
      ...pairs.map(({ oldKey, name, had, quantity }) => ({ key: oldKey, name, quantity: Math.max(had, quantity) })),
      ...unmatched,
    ],
    withoutSurplus: pairs.map(({ oldKey, name, quantity }) => ({ key: oldKey, name, quantity })),
  };
}
