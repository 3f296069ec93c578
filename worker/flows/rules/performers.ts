import type { ActionOf, ActionType } from "../../../db/model/automation/actions";
import type { RuleAction } from "../../../db/model/automation/rules";
import type { Performer } from "./deeds";
import { addChecklist, assign, setField } from "./edit-actions";
import { callWebhook, mail, notify } from "./message-actions";
import { createTasks } from "./task-actions";
import { createPackageTasks, createProject, startProcedure } from "./work-actions";

const performers: { [Type in ActionType]: Performer<ActionOf<Type>> } = {
  create_package_tasks: createPackageTasks,
  create_project: createProject,
  create_tasks: createTasks,
  create_subtasks: createTasks,
  set_field: setField,
  assign,
  apply_checklist: addChecklist,
  start_procedure: startProcedure,
  notify,
  send_mail: mail,
  call_webhook: callWebhook,
};

export function performerOf({ type }: RuleAction): Performer<RuleAction> {
  return performers[type];
}

export function reachesOutside(action: RuleAction | undefined): boolean {
  return action?.type === "send_mail" || action?.type === "call_webhook";
}
