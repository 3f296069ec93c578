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
import { priorities, projectStatuses, taskStatuses, teams } from "./vocabulary";

const WorkRecord = BaseRecord.extend({
  description: z.string(),
  priority: choice(priorities),
  client_id: storedId.nullable(),
  client_name: z.string().nullable(),
  owner_id: storedId.nullable(),
  owner_name: z.string().nullable(),
  start_date: storedDay.nullable(),
  progress: z.int().describe("In percent."),
});

const workFields = {
  name,
  description: longText,
  priority: choice(priorities),
  owner_id: id.nullable(),
  start_date: day.nullable(),
};

export const Project = WorkRecord.extend({
  status: choice(projectStatuses),
  end_date: storedDay.nullable(),
  budget: z.int().nullable().optional(),
  currency: z.string().optional(),
  tags: z.array(z.string()),
  team: z.array(z.string()),
  package_id: storedId.nullable(),
  package_name: z.string().nullable(),
  onboarding_date: storedDay.nullable().describe("The start date that onboarding was given."),
  task_count: z.int().describe("Cancelled tasks do not count."),
  done_count: z.int(),
  next_due_date: storedDay.nullable().describe("The earliest due date of an open task."),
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
    tags: labels(limits.tags),
    team: labels(limits.tags),
  })
  .partial();

export const NewProject = ProjectPatch.required({ name: true });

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
  })
  .partial();

export const NewTask = TaskPatch.required({ name: true });
