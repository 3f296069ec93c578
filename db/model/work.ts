import { z } from "zod";
import {
  amount,
  BaseRecord,
  choice,
  currency,
  day,
  id,
  labels,
  longText,
  moment,
  name,
  storedDay,
  storedId,
} from "./fields";
import { limits } from "./limits";
import { priorities, projectStatuses, repeatUnits, riskReasons, taskStatuses, teams } from "./vocabulary";

export const workLimits = {
  estimateMinutes: 60_000,
  checklistItems: 100,
  repeatEvery: 365,
  /** That can be added to one task by hand. */
  dependencies: 200,
  /** In one answer. */
  links: 10_000,
  /** Tasks and subtasks that one action moves, closes or copies. */
  tasksAtOnce: 3000,
  workloadWeeks: 26,
} as const;

export const estimateMinutes = z.int().min(0).max(workLimits.estimateMinutes).nullable();

const WorkRecord = BaseRecord.extend({
  description: z.string(),
  priority: choice(priorities),
  client_id: storedId.nullable(),
  client_name: z.string().nullable(),
  owner_id: storedId.nullable(),
  owner_name: z.string().nullable(),
  start_date: storedDay.nullable(),
  progress: z.int().describe("In percent."),
  tags: z.array(z.string()),
});

const workFields = {
  name,
  description: longText,
  priority: choice(priorities),
  owner_id: id.nullable(),
  start_date: day.nullable(),
  tags: labels(limits.tags),
};

export const Project = WorkRecord.extend({
  status: choice(projectStatuses),
  end_date: storedDay.nullable(),
  budget: z.int().nullable().optional(),
  currency: z.string().optional(),
  team: z.array(z.string()),
  package_id: storedId.nullable(),
  package_name: z.string().nullable(),
  onboarding_date: storedDay.nullable().describe("The start date that onboarding was given."),
  task_count: z.int().describe("Subtasks and cancelled tasks do not count."),
  done_count: z.int(),
  next_due_date: storedDay.nullable().describe("The earliest due date of an open task."),
  blocked_start_date: storedDay.nullable().describe("The earliest day on which a blocked task should begin."),
  risks: z.array(choice(riskReasons)).describe("Why the project is at risk today; empty if it is not."),
}).meta({ id: "Project" });
export type Project = z.infer<typeof Project>;

export const ProjectPatch = z
  .strictObject({
    ...workFields,
    status: choice(projectStatuses),
    client_id: id.nullable(),
    end_date: day.nullable(),
    budget: amount.nullable(),
    currency,
    team: labels(limits.tags),
  })
  .partial();

export const NewProject = ProjectPatch.required({ name: true });

const ChecklistItem = z.object({ id: storedId, name: z.string(), is_done: z.boolean() });
export type ChecklistItem = z.infer<typeof ChecklistItem>;

export const NewChecklistItem = z.strictObject({
  id: id.default(() => crypto.randomUUID()),
  name,
  is_done: z.boolean().default(false),
});

export const Task = WorkRecord.extend({
  status: choice(taskStatuses),
  team: choice(teams).nullable(),
  project_id: storedId.nullable(),
  project_name: z.string().nullable(),
  parent_id: storedId.nullable(),
  parent_name: z.string().nullable(),
  due_date: storedDay.nullable(),
  completed_at: moment.nullable(),
  position: z.string().describe("Sorts cards on a board, compared byte by byte."),
  template_key: z.string().nullable().describe("The package's template that made the task."),
  estimate_minutes: z.int().nullable(),
  checklist: z.array(ChecklistItem),
  subtask_count: z.int().describe("Cancelled subtasks do not count."),
  subtask_done_count: z.int(),
  dependency_ids: z.array(storedId).describe("The tasks that this one depends on."),
  is_blocked: z.boolean().describe("It is open, and so is a task that it depends on."),
  project_closed: z.boolean().describe("Its project is completed or cancelled."),
  repeat: z.object({ every: z.int(), unit: choice(repeatUnits), until: storedDay.nullable() }).nullable(),
  repeat_from: storedDay.nullable().describe("The due date that the series counts from."),
  next_task_id: storedId.nullable().describe("The repeat that finishing this task made."),
}).meta({ id: "Task" });
export type Task = z.infer<typeof Task>;

export const TaskPatch = z
  .strictObject({
    ...workFields,
    status: choice(taskStatuses),
    team: choice(teams).nullable(),
    project_id: id.nullable(),
    due_date: day.nullable(),
    progress: z.int().min(0).max(100),
    estimate_minutes: estimateMinutes,
    repeat: z
      .strictObject({
        every: z.int().min(1).max(workLimits.repeatEvery).default(1),
        unit: choice(repeatUnits),
        until: day.nullable().default(null),
      })
      .nullable(),
  })
  .partial();

/** Setting the parent takes the checks of `createTasks` and `updateTasks`. */
export const TaskPatchWithParent = TaskPatch.extend({ parent_id: id.nullable().optional() });

export const NewTask = TaskPatchWithParent.required({ name: true }).extend({
  checklist: z
    .array(NewChecklistItem)
    .max(workLimits.checklistItems)
    .refine((items) => new Set(items.map((item) => item.id)).size === items.length, "Give each item an id of its own.")
    .optional(),
});
