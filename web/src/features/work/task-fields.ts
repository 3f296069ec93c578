import { openTaskStatuses, priorities, taskStatuses, teams } from "../../../../db/model/vocabulary";
import type { Task } from "../../../../db/model/work";
import type { Values } from "../../data/pending";
import { choice, day, defineRecord, longText, moment, percent, relation, text } from "../../kit/fields";
import { openCreateDialog } from "../../kit/form/open-create";

export const openTasks = openTaskStatuses.join(",");

export const taskKind = defineRecord("task", {
  name: text("Name", { isRequired: true, isSortable: true }),
  status: choice("Status", taskStatuses, { isSortable: true }),
  owner_id: relation("Owner", "member", { noneLabel: "Unassigned" }),
  due_date: day<Task>("Due date", {
    isSortable: true,
    isFilterable: true,
    isDeadline: ({ status }) => openTaskStatuses.includes(status),
  }),
  priority: choice("Priority", priorities, { isSortable: true, width: 104 }),
  team: choice("Team", teams, { noneLabel: "No team", width: 112 }),
  project_id: relation("Project", "project", { width: 220 }),
  client_id: relation("Client", "client", { isReadOnly: true }),
  start_date: day("Start date"),
  progress: percent("Progress"),
  description: longText("Description"),
  created_at: moment("Created", { isSortable: true }),
  updated_at: moment("Updated", { isSortable: true }),
});

export function openNewTask(inherited: Values = {}): void {
  openCreateDialog({
    kind: taskKind,
    names: ["name", "project_id", "owner_id", "due_date", "status", "priority", "team", "description"],
    initial: { status: "todo", priority: "medium", ...inherited },
  });
}
