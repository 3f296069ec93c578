// Makes an edit of one generated task hold for the months after it.
import { and, eq, isNull, sql } from "drizzle-orm";
import { generatedDay } from "../../../db/model/calendar";
import { addDays, daysBetween } from "../../../db/model/days";
import { type FutureMonths, retainerLimits, type Subscription, TaskEdit } from "../../../db/model/subscriptions";
import type { Task } from "../../../db/model/work";
import { workPeriods } from "../../../db/schema/retainers";
import { tasks as table } from "../../../db/schema/work";
import type { Changes, Effects } from "../../lib/changes";
import type { Ctx } from "../../lib/context";
import { isAmong } from "../../lib/database";
import { load } from "../../lib/load";
import { conflict, invalid } from "../../lib/problems";
import { updateRecords } from "../../lib/records";
import { authorize } from "../../lib/resource";
import { trashRecords } from "../../lib/trash";
import { answerWith } from "../../retainers/change-terms";
import { readRetainers, type WorkPeriodRow } from "../../retainers/read-retainers";
import { saveRetainer } from "../../retainers/save-retainer";
import { hasPeriod } from "../../retainers/work-periods";
import { tasks } from "../../work/tasks";

function editFrom(task: Task, key: string, start: string, { fields }: FutureMonths): TaskEdit {
  if (task.deleted_at) return { key, is_dropped: true };
  if (!fields.length) throw invalid({ fields: "Name the fields that later months should take." });
  const values = fields.map((field) =>
    field === "due_date"
      ? ["days_from_start", task.due_date && daysBetween(start, task.due_date)]
      : [field, task[field]],
  );
  const { data } = TaskEdit.safeParse({ key, ...Object.fromEntries(values) });
  if (data) return data;
  throw invalid({
    fields: "A monthly task needs a team, a due date near its month and a description of at most 2,000 characters.",
  });
}

/** Months that were made ahead have the task already. One that someone has begun stays as it is. */
async function followInMadeMonths(ctx: Ctx, later: WorkPeriodRow[], edit: TaskEdit): Promise<Effects> {
  const { key, is_dropped, days_from_start, ...values } = edit;
  const starts = new Map(later.map(({ project_id, start_date }) => [project_id ?? "", start_date]));
  const twins = await ctx.read(
    ctx.db
      .select({ id: table.id, project_id: table.project_id })
      .from(table)
      .where(
        and(
          isAmong(table.project_id, [...starts.keys()]),
          isNull(table.deleted_at),
          eq(table.plan_key, key),
          sql`+${table.status} = 'todo'`,
        ),
      ),
  );
  if (is_dropped)
    return trashRecords(
      ctx,
      tasks,
      twins.map(({ id }) => id),
    );
  const edits = twins.map(({ id, project_id }) => {
    const start = starts.get(project_id ?? "");
    const due_date =
      start && days_from_start !== undefined && generatedDay(addDays(start, days_from_start), ctx.workspace);
    return { ...values, id, ...(due_date && { due_date }) };
  });
  return updateRecords(ctx, tasks, edits);
}

export async function applyToFutureMonths(ctx: Ctx, id: string, input: FutureMonths): Promise<Changes<Subscription>> {
  authorize(ctx, "update", "subscription");
  const projectId = sql`(select ${table.project_id} from ${table} where ${table.id} = ${id})`;
  const [task, [stored], [retainer]] = await Promise.all([
    load(ctx, tasks, id, { withTrash: true }),
    ctx.read(ctx.db.select({ key: table.plan_key }).from(table).where(eq(table.id, id))),
    readRetainers(ctx, hasPeriod(eq(workPeriods.project_id, projectId))),
  ]);
  const period = retainer?.periods.find(({ project_id }) => project_id === task.project_id);
  if (!retainer || !period || !stored?.key)
    throw conflict("not_generated", "No retainer made this task. Add tasks for every month on the retainer's page.");

  const edit = editFrom(task, stored.key, period.start_date, input);
  const earlier = retainer.task_edits.find(({ key }) => key === edit.key);
  const task_edits = [
    ...retainer.task_edits.filter((other) => other !== earlier),
    { ...earlier, is_dropped: undefined, ...edit },
  ];
  if (task_edits.length > retainerLimits.taskEdits)
    throw conflict(
      "too_many_edits",
      `A retainer keeps at most ${retainerLimits.taskEdits} edited tasks. Give it a package of its own.`,
    );
  const later = retainer.periods.filter(
    ({ start_date, state }) => start_date > period.start_date && state !== "closed",
  );
  return answerWith(
    ctx,
    retainer,
    saveRetainer(ctx, retainer, { task_edits }),
    await followInMadeMonths(ctx, later, edit),
  );
}
