import {
  openProjectStatuses,
  openTaskStatuses,
  priorities,
  taskStatuses,
  teams,
} from "../../../../db/model/vocabulary";
import type { Task } from "../../../../db/model/work";
import { none } from "../../data/groups";
import type { Values } from "../../data/pending";
import {
  choice,
  day,
  defineFields,
  defineRecord,
  duration,
  flag,
  longText,
  moment,
  percent,
  type RecordKind,
  relation,
  tags,
  text,
} from "../../kit/fields";
import type { FieldKind } from "../../kit/fields/field";
import { openCreateDialog } from "../../kit/form/open-create";
import { repeatField } from "./task-repeat";

export const openTasks = openTaskStatuses.join(",");
export const openProjects = { status: openProjectStatuses.join(",") };
/** The filter that task pages begin with. */
export const inOpenProjects = { project_closed: "false" };

const parentField: FieldKind = (name) => ({
  ...relation("Parent task", "task", {
    noneLabel: "None",
    params: (record) => ({ project_id: (record as Task).project_id ?? none }),
  })(name),
  // Lists leave subtasks out, so there is nothing to filter or group by.
  filtering: undefined,
  valuesOfGroup: undefined,
});

const { fields } = defineRecord("task", {
  name: text("Name", { isRequired: true, isSortable: true }),
  status: choice("Status", taskStatuses, { isSortable: true, width: 116 }),
  owner_id: relation("Owner", "member", { noneLabel: "Unassigned", width: 140 }),
  due_date: day<Task>("Due date", {
    isSortable: true,
    isFilterable: true,
    isDeadline: ({ status }) => openTaskStatuses.includes(status),
  }),
  priority: choice("Priority", priorities, { isSortable: true, width: 96 }),
  team: choice("Team", teams, { noneLabel: "No team", width: 104 }),
  project_id: relation("Project", "project", {
    width: 180,
    params: openProjects,
    isLocked: ({ parent_id }: Task) => Boolean(parent_id),
  }),
  client_id: relation("Client", "client", { isReadOnly: true }),
  tags: tags("Tags", { isFilterable: true }),
  is_blocked: flag("Blocked", { true: "Yes", false: "No" }),
  project_closed: flag("Project state", { false: "Open", true: "Closed" }),
  parent_id: parentField,
  start_date: day("Start date"),
  estimate_minutes: duration("Estimate"),
  repeat: repeatField,
  progress: percent("Progress", { isLocked: ({ subtask_count }: Task) => subtask_count > 0 }),
  description: longText("Description"),
  created_at: moment("Created", { isSortable: true }),
  updated_at: moment("Updated", { isSortable: true }),
});

export const taskKind: RecordKind<"task"> = {
  entity: "task",
  fields: [...fields, ...defineFields({ subtasks: flag("Subtasks", { true: "Shown", false: "Hidden" }) })],
};

export function openNewTask(inherited: Values = {}): void {
  openCreateDialog({
    kind: taskKind,
    names: [
      "name",
      "project_id",
      "owner_id",
      "due_date",
      "estimate_minutes",
      "status",
      "priority",
      "team",
      "tags",
      "description",
    ],
    initial: { status: "todo", priority: "medium", ...inherited },
  });
}
