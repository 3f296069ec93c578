import { z } from "zod";
import { BaseRecord, choice, day, id, line, longText, name } from "./fields";
import { taskFaults } from "./template-faults";
import { libraryLimits, templateKinds } from "./template-kinds";
import { priorities, teams } from "./vocabulary";
import { estimateMinutes, ProjectPatch, workLimits } from "./work";

const Item = z.object({ name: z.string() });

export const TemplateTask = z
  .object({
    key: z.string().describe("Names the task within its template."),
    parent_key: z.string().nullable().describe("Makes it a subtask."),
    name: z.string(),
    description: z.string(),
    team: choice(teams).nullable(),
    priority: choice(priorities),
    start_day: z.int().nullable().describe("Days from the start, which is day 0."),
    due_day: z.int().nullable(),
    estimate_minutes: z.int().nullable(),
    checklist: z.array(Item),
    depends_on: z.array(z.string()).describe("The keys of the tasks that come first."),
  })
  .meta({ id: "TemplateTask" });
export type TemplateTask = z.infer<typeof TemplateTask>;

export const Template = BaseRecord.extend({
  kind: choice(templateKinds),
  description: z.string(),
  end_day: z.int().nullable().describe("When a project ends. Without it, that is its last task's day."),
  tasks: z.array(TemplateTask).describe("A project's tasks, or one task with its subtasks."),
  items: z.array(Item).describe("A checklist's items."),
}).meta({ id: "Template" });
export type Template = z.infer<typeof Template>;

/** A template that is not stored yet. */
export const TemplateContent = Template.pick({
  kind: true,
  name: true,
  description: true,
  end_day: true,
  tasks: true,
  items: true,
});
export type TemplateContent = z.infer<typeof TemplateContent>;

const key = line(64).min(1);
const relativeDay = z.int().min(-libraryLimits.days).max(libraryLimits.days).nullable().default(null);
const items = z.array(z.strictObject({ name })).max(workLimits.checklistItems);

const TemplateTaskInput = z.strictObject({
  key: key.default(() => crypto.randomUUID()),
  parent_key: key.nullable().default(null),
  name,
  description: longText.default(""),
  team: choice(teams).nullable().default(null),
  priority: choice(priorities).default("medium"),
  start_day: relativeDay,
  due_day: relativeDay,
  estimate_minutes: estimateMinutes.default(null),
  checklist: items.default([]),
  depends_on: z
    .array(key)
    .max(workLimits.dependencies)
    .overwrite((keys) => [...new Set(keys)])
    .default([]),
});

function checkTasks({ value: tasks, issues }: z.core.ParsePayload<TemplateTask[]>): void {
  if (issues.length) return;
  for (const { path, message } of taskFaults(tasks)) issues.push({ code: "custom", input: tasks, message, path });
}

export const TemplatePatch = z
  .strictObject({
    name,
    description: longText,
    end_day: z.int().min(0).max(libraryLimits.days).nullable(),
    tasks: z.array(TemplateTaskInput).max(libraryLimits.tasks, { abort: true }).check(checkTasks),
    items,
  })
  .partial();

export const NewTemplate = TemplatePatch.required({ name: true }).extend({ kind: choice(templateKinds) });

const start_date = day.optional().describe("Day 0. Today by default.");
const assign_by_load = z.boolean().optional().describe("Gives each task to the least loaded member of its team.");

export const ProjectFromTemplate = ProjectPatch.omit({ status: true }).extend({
  id: id.optional().describe("Sending the same id again gives the same project."),
  start_date,
  assign_by_load,
});
export type ProjectFromTemplate = z.infer<typeof ProjectFromTemplate>;

export const TasksFromTemplate = z
  .strictObject({
    id: id.describe("Of the first task. Sending the same id again makes nothing more."),
    project_id: id.nullable(),
    parent_id: id.describe("Makes subtasks of this task, in place of tasks in a project."),
    name: name.describe("In place of the name of a task or checklist template's task."),
    start_date,
    quantity: z.int().min(1).max(libraryLimits.quantity).describe("Numbered copies. 1 by default."),
    spacing_days: z.int().min(0).max(libraryLimits.days).describe("Between one copy and the next."),
    owner_id: id.nullable().describe("Of every task that `assign_by_load` leaves without an owner."),
    assign_by_load,
  })
  .partial();
export type TasksFromTemplate = z.infer<typeof TasksFromTemplate>;

export const ChecklistFromTemplate = z.strictObject({ task_id: id });
