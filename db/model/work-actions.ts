// What the named actions on tasks and projects take and give.
import { z } from "zod";
import { choice, day, id, name, storedDay, storedId } from "./fields";
import { teams } from "./vocabulary";
import { Project, workLimits } from "./work";

export const NewDependency = z.strictObject({ depends_on_id: id });

export const TaskLinks = z.object({
  items: z.array(z.object({ task_id: storedId, depends_on_id: storedId })),
  has_more: z.boolean(),
});
export type TaskLinks = z.infer<typeof TaskLinks>;

export const ChecklistItemPatch = z
  .strictObject({ name, is_done: z.boolean(), index: z.int().min(0).describe("Its new place, from 0.") })
  .partial();
export type ChecklistItemPatch = z.infer<typeof ChecklistItemPatch>;

const Dates = z.object({ start_date: storedDay.nullable(), due_date: storedDay.nullable() });
const DateChange = z.object({ id: storedId, name: z.string(), from: Dates, to: Dates }).meta({ id: "DateChange" });
export type DateChange = z.infer<typeof DateChange>;

const dry_run = z.boolean().optional().describe("Answers the same, and changes nothing.");

export const TaskRescheduling = z.strictObject({
  start_date: day.nullable().optional(),
  due_date: day.nullable().optional(),
  dry_run,
});
export type TaskRescheduling = z.infer<typeof TaskRescheduling>;

export const RescheduledTask = z.object({ task: DateChange, pushed: z.array(DateChange) });
export type RescheduledTask = z.infer<typeof RescheduledTask>;

export const ProjectRescheduling = z.strictObject({ start_date: day, dry_run });
export type ProjectRescheduling = z.infer<typeof ProjectRescheduling>;

const ProjectDates = Project.pick({ start_date: true, end_date: true });
export const RescheduledProject = z.object({
  project: DateChange.extend({ from: ProjectDates, to: ProjectDates }),
  moved: z.array(DateChange),
});
export type RescheduledProject = z.infer<typeof RescheduledProject>;

export const ProjectCompletion = z
  .strictObject({ open_tasks: z.enum(["keep", "cancel", "carry_over"]).default("keep"), to_project_id: id.optional() })
  .refine(({ open_tasks, to_project_id }) => (open_tasks === "carry_over") === Boolean(to_project_id), {
    path: ["to_project_id"],
    error: "Give a project when open tasks are carried over, and only then.",
  });
export type ProjectCompletion = z.infer<typeof ProjectCompletion>;

export const ProjectCopy = z.strictObject({ id, name, client_id: id.nullable(), start_date: day }).partial();
export type ProjectCopy = z.infer<typeof ProjectCopy>;

export const ProjectTeam = z.object({
  items: z.array(
    z.object({
      member_id: storedId.nullable().describe("Null for the tasks that have no owner."),
      member_name: z.string().nullable(),
      open_count: z.int(),
      done_count: z.int(),
      overdue_count: z.int(),
      open_minutes: z.int(),
    }),
  ),
});
export type ProjectTeam = z.infer<typeof ProjectTeam>;

export const WorkloadQuery = z.strictObject({
  from: day.optional().describe("A day of the first week; today by default."),
  weeks: z
    .string()
    .refine(
      (value) => /^[1-9]\d*$/.test(value) && Number(value) <= workLimits.workloadWeeks,
      `Give a whole number from 1 to ${workLimits.workloadWeeks}.`,
    )
    .optional()
    .describe("4 by default."),
});
export type WorkloadQuery = z.infer<typeof WorkloadQuery>;

export const Workload = z.object({
  items: z.array(
    z.object({
      member_id: storedId,
      member_name: z.string(),
      team: choice(teams).nullable(),
      weeks: z.array(
        z.object({
          start_date: storedDay,
          estimate_minutes: z.int(),
          capacity_minutes: z.int(),
          task_count: z.int(),
          unestimated_count: z.int(),
        }),
      ),
    }),
  ),
});
export type Workload = z.infer<typeof Workload>;
