import { addDays, type Day } from "./days";
import type { TaskTemplate } from "./services";
import type { Priority, Team } from "./vocabulary";

export const onboardingProjectDays = 30;

export interface PlannedTask {
  template_key: string;
  name: string;
  description: string;
  team: Team;
  priority: Priority;
  due_date: Day;
}

type Schedule = Pick<TaskTemplate, "days_from_start" | "spacing_days">;

/** The day of a template's nth task, counted from the start. A spacing of 0.5 puts two on each day. */
export function dayOfTask({ days_from_start, spacing_days }: Schedule, index: number): number {
  return days_from_start + Math.floor((index * Math.round(spacing_days * 100)) / 100);
}

export function countTasks(templates: readonly Pick<TaskTemplate, "quantity">[]): number {
  return templates.reduce((total, { quantity }) => total + quantity, 0);
}

/** Every task that the templates make, in order of due date. */
export function planTasks(templates: readonly TaskTemplate[], start: Day): PlannedTask[] {
  return templates
    .flatMap((template) =>
      Array.from({ length: template.quantity }, (_, index) => ({
        template_key: template.key,
        name: template.quantity > 1 ? `${template.name} ${index + 1}` : template.name,
        description: template.description,
        team: template.team,
        priority: template.priority,
        due_date: addDays(start, dayOfTask(template, index)),
      })),
    )
    .sort((a, b) => a.due_date.localeCompare(b.due_date));
}

export function onboardingProjectName(clientName: string, packageName: string): string {
  return `${clientName} - ${packageName}`;
}
