import { type SQL, sql } from "drizzle-orm";
import { daysBetween } from "../../db/model/days";
import { datesOf, pushDependents, shiftDates, shiftDay, type TaskDates } from "../../db/model/scheduling";
import { openTaskStatuses } from "../../db/model/vocabulary";
import type { Task } from "../../db/model/work";
import type {
  DateChange,
  ProjectRescheduling,
  RescheduledProject,
  RescheduledTask,
  TaskRescheduling,
} from "../../db/model/work-actions";
import { tasks as table } from "../../db/schema/work";
import { answering, type Changes, type RecordChange } from "../lib/changes";
import type { Ctx } from "../lib/context";
import { draftEdit } from "../lib/drafts";
import { load } from "../lib/load";
import { invalid } from "../lib/problems";
import { authorize, clientScope } from "../lib/resource";
import { isOpenTask } from "../lib/roll-up";
import { checkMoved } from "./dates";
import { loadToEdit } from "./edit-task";
import { projects } from "./projects";
import { matches, readTasks } from "./read-tasks";
import { tasks } from "./tasks";

function dateChange({ id, name, ...before }: Task, after: TaskDates): DateChange {
  return { id, name, from: datesOf(before), to: datesOf(after) };
}

function dateChanges(edits: RecordChange<Task>[]): DateChange[] {
  return edits.flatMap(({ before, after }) => (before ? [dateChange(before, after)] : []));
}

/** The open tasks that wait for this one, as far as the actor can follow them. */
function isDownstreamOf(ctx: Ctx, taskId: string): SQL {
  const inScope = clientScope(ctx, "task")?.where ?? sql`true`;
  return sql`${table.id} in (
    with recursive downstream(id) as (
      select ${taskId} union
      select link.task_id from downstream
        cross join task_dependencies as link on link.depends_on_id = downstream.id
        cross join ${table} on ${table.id} = link.task_id
      where ${isOpenTask("tasks")} and +(${inScope})
    ) select id from downstream where id != ${taskId})`;
}

/** Sets a task's dates, and pushes the tasks that would otherwise begin before it ends. */
export async function rescheduleTask(
  ctx: Ctx,
  id: string,
  { dry_run, ...dates }: TaskRescheduling,
): Promise<Changes<RescheduledTask>> {
  const [task, dependents] = await Promise.all([loadToEdit(ctx, id), readTasks(ctx, isDownstreamOf(ctx, id))]);
  const own = draftEdit(ctx, tasks, task, dates);
  const to = datesOf(own[0]?.after ?? task);
  const moves = pushDependents(task, to, dependents, ctx.workspace);
  checkMoved("due_date", [...moves.values()]);
  const pushed = dependents.flatMap((dependent) => draftEdit(ctx, tasks, dependent, moves.get(dependent.id) ?? {}));
  return answering(
    { task: dateChange(task, to), pushed: dateChanges(pushed) },
    { records: dry_run ? [] : [...own, ...pushed] },
  );
}

/** Moves a project's start, and its end and open tasks by as many days. */
export async function rescheduleProject(
  ctx: Ctx,
  id: string,
  { start_date, dry_run }: ProjectRescheduling,
): Promise<Changes<RescheduledProject>> {
  authorize(ctx, "update", "project");
  authorize(ctx, "update", "task");
  const [project, open] = await Promise.all([
    load(ctx, projects, id),
    readTasks(ctx, matches(ctx, { project_id: id, status: openTaskStatuses.join() })),
  ]);
  if (!project.start_date) throw invalid({ start_date: "This project has no start date to move from. Set one first." });
  const days = daysBetween(project.start_date, start_date);
  const to = { start_date, end_date: shiftDay(project.end_date, days, ctx.workspace) };
  const moved = open.flatMap((task) => draftEdit(ctx, tasks, task, shiftDates(task, days, ctx.workspace)));
  checkMoved("start_date", [to, ...moved.map(({ after }) => datesOf(after))]);
  const from = { start_date: project.start_date, end_date: project.end_date };
  return answering(
    { project: { id, name: project.name, from, to }, moved: dateChanges(moved) },
    { records: dry_run ? [] : [...draftEdit(ctx, projects, project, to), ...moved] },
  );
}
