import { generatedDay } from "../../db/model/calendar";
import { addDays, type Day, daysBetween } from "../../db/model/days";
import { nextDueDate } from "../../db/model/repeating";
import type { Task } from "../../db/model/work";
import type { RecordChange } from "../lib/changes";
import type { Ctx } from "../lib/context";
import { newId } from "../lib/drafts";
import { lastPosition } from "../lib/ordering";
import { invalid } from "../lib/problems";
import type { Draft } from "../lib/resource";

function nextDue(ctx: Ctx, { repeat, repeat_from, due_date }: Task): Day | null {
  return repeat && repeat_from && due_date ? nextDueDate(repeat, repeat_from, due_date, ctx.workspace) : null;
}

/** Finishing a repeating task stores the id of the next, so finishing it again makes no second one. */
export function settleRepeat(ctx: Ctx, { before, after, values }: Draft<Task>): Partial<Task> {
  if (!after.repeat) return { repeat_from: null };
  if (!after.due_date) throw invalid({ due_date: "A task that repeats needs a due date." });
  const keepsRhythm = before?.repeat?.unit === after.repeat.unit && before.repeat.every === after.repeat.every;
  const repeat_from = keepsRhythm && !values.due_date ? after.repeat_from : after.due_date;
  const isFinished = before && values.status === "done" && !after.next_task_id && !after.project_closed;
  return isFinished && nextDue(ctx, { ...after, repeat_from })
    ? { repeat_from, next_task_id: newId() }
    : { repeat_from };
}

/** The same work, not yet begun. */
export function afresh(task: Task): Partial<Task> {
  const checklist = task.checklist.map((item) => ({ ...item, is_done: false }));
  return { status: "todo", progress: 0, completed_at: null, next_task_id: null, checklist };
}

export function nextRepeat(ctx: Ctx, { resource, after: task, fields }: RecordChange<Task>): RecordChange<Task>[] {
  const due_date = fields.includes("next_task_id") && nextDue(ctx, task);
  if (!due_date || !task.next_task_id || !task.due_date) return [];
  const start = task.start_date && addDays(task.start_date, daysBetween(task.due_date, due_date));
  const after: Task = {
    ...task,
    ...afresh(task),
    id: task.next_task_id,
    start_date: start && generatedDay(start, ctx.workspace),
    due_date,
    position: lastPosition(),
    subtask_count: 0,
    subtask_done_count: 0,
    is_blocked: false,
    created_at: ctx.now,
  };
  return [{ resource, action: "created", before: null, after, fields: Object.keys(after) }];
}
