import { everyDay, generatedDay } from "./calendar";
import { addDays, type Day } from "./days";
import type { TaskTemplate } from "./services";
import { cycleClosedBy, cycleMessage, type TaskLink } from "./task-graph";
import type { Priority, Team } from "./vocabulary";

export const onboardingProjectDays = 30;

export interface PlannedTask {
  /** Names the task within its plan. */
  key: string;
  template_key: string;
  name: string;
  description: string;
  team: Team;
  priority: Priority;
  due_date: Day;
  estimate_minutes: number | null;
  subtasks: { name: string }[];
  /** The keys of other planned tasks. */
  depends_on: string[];
}

type Schedule = Pick<TaskTemplate, "days_from_start" | "spacing_days">;

/** The day of a template's nth task, counted from the start. A spacing of 0.5 puts two on each day. */
export function dayOfTask({ days_from_start, spacing_days }: Schedule, index: number): number {
  return days_from_start + Math.floor((index * Math.round(spacing_days * 100)) / 100);
}

export function countTasks(templates: readonly Pick<TaskTemplate, "quantity">[]): number {
  return templates.reduce((total, { quantity }) => total + quantity, 0);
}

export function countSubtasks(templates: readonly TaskTemplate[]): number {
  return templates.reduce((total, { quantity, subtasks }) => total + quantity * subtasks.length, 0);
}

function dependenciesOf(template: TaskTemplate, templates: readonly TaskTemplate[]): TaskTemplate[] {
  return templates.filter(({ key }) => template.depends_on.includes(key));
}

export function countLinks(templates: readonly TaskTemplate[]): number {
  return templates
    .flatMap((template) =>
      dependenciesOf(template, templates).map(({ quantity }) => Math.max(quantity, template.quantity)),
    )
    .reduce((total, count) => total + count, 0);
}

/** The templates that depend on an unknown key, and the first that closes a cycle. */
export function dependencyFaults(templates: readonly TaskTemplate[]): { index: number; message: string }[] {
  const names = new Map(templates.map(({ key, name }) => [key, name]));
  const faults = [];
  const links: TaskLink[] = [];
  for (const [index, { key, depends_on }] of templates.entries()) {
    for (const depends_on_id of depends_on) {
      const link = { task_id: key, depends_on_id };
      if (!names.has(depends_on_id)) faults.push({ index, message: `No template has the key "${depends_on_id}".` });
      const cycle = cycleClosedBy(link, links)?.map((id) => `"${names.get(id)}"`);
      if (cycle) return [...faults, { index, message: cycleMessage(cycle) }];
      links.push(link);
    }
  }
  return faults;
}

/** Which of another template's pieces this piece waits for: the nth for the nth, or its share if the numbers differ. */
export function piecesBefore(index: number, quantity: number, otherQuantity: number): number[] {
  if (otherQuantity <= quantity) return [Math.floor((index * otherQuantity) / quantity)];
  return Array.from({ length: otherQuantity }, (_, piece) => piece).filter(
    (piece) => Math.floor((piece * quantity) / otherQuantity) === index,
  );
}

/** Every task that the templates make, in order of due date. */
export function planTasks(templates: readonly TaskTemplate[], start: Day, calendar = everyDay): PlannedTask[] {
  return templates
    .flatMap((template) =>
      Array.from({ length: template.quantity }, (_, index) => ({
        key: `${template.key}#${index}`,
        template_key: template.key,
        name: template.quantity > 1 ? `${template.name} ${index + 1}` : template.name,
        description: template.description,
        team: template.team,
        priority: template.priority,
        due_date: addDays(start, dayOfTask(template, index)),
        estimate_minutes: template.estimate_minutes,
        subtasks: template.subtasks,
        depends_on: dependenciesOf(template, templates).flatMap(({ key, quantity }) =>
          piecesBefore(index, template.quantity, quantity).map((piece) => `${key}#${piece}`),
        ),
      })),
    )
    .sort((a, b) => a.due_date.localeCompare(b.due_date))
    .map((task) => ({ ...task, due_date: generatedDay(task.due_date, calendar) }));
}

export function onboardingProjectName(clientName: string, packageName: string): string {
  return `${clientName} - ${packageName}`;
}
