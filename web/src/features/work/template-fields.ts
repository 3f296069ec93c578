import { formatDuration } from "../../../../db/model/duration";
import { endDayOf } from "../../../../db/model/template-dates";
import type { Template, TemplateContent, TemplateTask } from "../../../../db/model/templates";
import { defineRecord, longText, shown, text } from "../../kit/fields";
import { counted } from "../../ui/format";

export function daysText({ start_day, due_day }: Pick<TemplateTask, "start_day" | "due_day">): string {
  if (due_day === null) return start_day === null ? "" : `From day ${start_day}`;
  return start_day === null || start_day === due_day ? `Day ${due_day}` : `Day ${start_day} to ${due_day}`;
}

/** "10 tasks · 42 days · 57h". */
export function factsOf(template: TemplateContent): string {
  const { kind, tasks, items } = template;
  if (kind === "checklist") return counted(items.length, "item");
  const subtasks = tasks.filter(({ parent_key }) => parent_key).length;
  const minutes = tasks.reduce((total, { estimate_minutes }) => total + (estimate_minutes ?? 0), 0);
  const days = endDayOf(template);
  return [
    kind === "task" && subtasks ? counted(subtasks, "subtask") : counted(tasks.length - subtasks, "task"),
    days && counted(days, "day"),
    minutes && formatDuration(minutes),
  ]
    .filter(Boolean)
    .join(" · ");
}

function taskLine(task: TemplateTask, all: readonly TemplateTask[]): string {
  const { name, team, priority, estimate_minutes, description, checklist, depends_on } = task;
  const estimate = estimate_minutes && formatDuration(estimate_minutes);
  const before = all.filter(({ key }) => depends_on.includes(key)).map((other) => `after ${other.name}`);
  const parts = [name, daysText(task), team, priority, estimate, ...before, description];
  return [...parts, ...checklist.map((item) => item.name)].filter(Boolean).join(", ");
}

export const workTemplateKind = defineRecord("template", {
  name: text("Name", { isRequired: true }),
  description: longText("Description"),
  end_day: shown<Template>("Ends on day", ({ end_day }) => String(end_day ?? "")),
  tasks: shown<Template>("Tasks", ({ tasks }) => tasks.map((task) => taskLine(task, tasks)).join("\n"), {
    isLong: true,
  }),
  items: shown<Template>("Items", ({ items }) => items.map(({ name }) => name).join("\n"), { isLong: true }),
});
