// Each verb changes one item of the list as it is stored, and runs again if someone else was quicker.
import { type ChecklistItem, type Task, workLimits } from "../../db/model/work";
import type { ChecklistItemPatch } from "../../db/model/work-actions";
import type { Changes } from "../lib/changes";
import type { Ctx } from "../lib/context";
import { conflict, notFound } from "../lib/problems";
import { editTask, loadToEdit } from "./edit-task";

export async function addChecklistItem(ctx: Ctx, taskId: string, item: ChecklistItem): Promise<Changes<Task>> {
  const task = await loadToEdit(ctx, taskId);
  if (task.checklist.some(({ id }) => id === item.id)) return editTask(ctx, task, {});
  if (task.checklist.length >= workLimits.checklistItems)
    throw conflict("checklist_full", `A checklist can have at most ${workLimits.checklistItems} items.`);
  return editTask(ctx, task, { checklist: [...task.checklist, item] });
}

export async function editChecklistItem(
  ctx: Ctx,
  taskId: string,
  itemId: string,
  { index, ...values }: ChecklistItemPatch,
): Promise<Changes<Task>> {
  const task = await loadToEdit(ctx, taskId);
  const place = task.checklist.findIndex(({ id }) => id === itemId);
  const item = task.checklist[place];
  if (!item) throw notFound("checklist item");
  const checklist = task.checklist.toSpliced(place, 1).toSpliced(index ?? place, 0, { ...item, ...values });
  return editTask(ctx, task, { checklist });
}

export async function removeChecklistItem(ctx: Ctx, taskId: string, itemId: string): Promise<Changes<Task>> {
  const task = await loadToEdit(ctx, taskId);
  return editTask(ctx, task, { checklist: task.checklist.filter(({ id }) => id !== itemId) });
}
