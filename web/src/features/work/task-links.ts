import type { TaskLink } from "../../../../db/model/task-graph";
import { ApiError, messageOf, request } from "../../data/http";
import { notifyFailure } from "../../data/messages";
import { sendAction } from "../../data/writes";
import { notify } from "../../ui/toast";

type LinkChange = "added" | "removed";

export function sendLink({ task_id, depends_on_id }: TaskLink, change: LinkChange): Promise<void> {
  const path = `/tasks/${task_id}/dependencies`;
  return sendAction("task", task_id, {}, () =>
    change === "added" ? request("POST", path, { depends_on_id }) : request("DELETE", `${path}/${depends_on_id}`),
  );
}

/** Adds or removes a link, and offers Undo. */
export async function changeLink(link: TaskLink, change: LinkChange, isUndo = false): Promise<void> {
  try {
    await sendLink(link, change);
    if (isUndo) notify.success("Change undone");
    else
      notify.undoable(`Dependency ${change}`, () => changeLink(link, change === "added" ? "removed" : "added", true));
  } catch (error) {
    if (error instanceof ApiError && error.problem.code === "dependency_cycle")
      notify.error("That link would make a cycle", { description: messageOf(error) });
    else notifyFailure("task", "update", error);
  }
}
