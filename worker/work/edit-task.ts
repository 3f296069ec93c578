import type { Task } from "../../db/model/work";
import type { Changes } from "../lib/changes";
import type { Ctx } from "../lib/context";
import { draftEdit } from "../lib/drafts";
import { load } from "../lib/load";
import { changing, single } from "../lib/records";
import { authorize } from "../lib/resource";
import { tasks } from "./tasks";

export async function loadToEdit(ctx: Ctx, id: string): Promise<Task> {
  authorize(ctx, "update", "task");
  return load(ctx, tasks, id);
}

/** Gives a loaded task these values, and answers with the task. */
export function editTask(ctx: Ctx, task: Task, values: Partial<Task>, action?: string): Changes<Task> {
  return single(changing(ctx, tasks, [task.id], draftEdit(ctx, tasks, task, values, { action })));
}
