import type { TaskDates } from "../../../../db/model/scheduling";
import type { Task } from "../../../../db/model/work";
import type { RescheduledTask } from "../../../../db/model/work-actions";
import { answerOf } from "../../data/http";
import { notifyFailure } from "../../data/messages";
import type { Edit } from "../../data/writes";
import { applyEdits } from "../../kit/editing/save";
import { counted } from "../../ui/format";
import { tasksApi } from "./project-api";
import { showChanges } from "./project-changes";
import { taskKind } from "./task-fields";
import { isMovedAlone } from "./timeline-move-dialog";

async function isPushDeclined(task: Task, dates: Partial<TaskDates>): Promise<boolean> {
  const reschedule = (dry_run: boolean): Promise<RescheduledTask> =>
    answerOf(tasksApi[":id"].reschedule.$post({ param: { id: task.id }, json: { ...dates, dry_run } }));
  const plan = await reschedule(true);
  // If a colleague has moved the task meanwhile, the plain edit asks whose dates hold.
  const isOutdated = plan.task.from.start_date !== task.start_date || plan.task.from.due_date !== task.due_date;
  if (!plan.pushed.length || isOutdated) return true;
  const tasks = counted(plan.pushed.length, "task");
  return isMovedAlone({
    title: "Push the tasks that depend on it?",
    text: `"${task.name}" now ends later, and ${tasks} would have to make way.`,
    changes: plan.pushed,
    aloneLabel: "Move only this task",
    alongLabel: `Push ${tasks}`,
    moveAlong: async () => {
      const { task: moved, pushed } = await reschedule(false);
      showChanges(`Task moved, and ${counted(pushed.length, "task")} pushed`, ["task", [moved, ...pushed]]);
    },
  });
}

/** Saves a task's new dates, after offering to push the tasks that would begin before it ends. */
export async function moveTask(edit: Edit): Promise<void> {
  const [task, dates] = [edit.record as Task, edit.values as Partial<TaskDates>];
  const lastDay = ({ start_date, due_date }: TaskDates): string => due_date ?? start_date ?? "";
  try {
    const endsLater = lastDay({ ...task, ...dates }) > lastDay(task);
    if (!endsLater || (await isPushDeclined(task, dates))) await applyEdits(taskKind, [edit]);
  } catch (error) {
    notifyFailure("task", "update", error);
  }
}
