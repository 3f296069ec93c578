import { openProjectStatuses, priorities, projectStatuses } from "../../../../db/model/vocabulary";
import type { Project } from "../../../../db/model/work";
import type { Values } from "../../data/pending";
import type { Edit } from "../../data/writes";
import {
  choice,
  currency,
  day,
  defineRecord,
  longText,
  moment,
  money,
  percent,
  relation,
  shown,
  tags,
  text,
} from "../../kit/fields";
import { openCreateDialog } from "../../kit/form/open-create";
import { formatCount } from "../../ui/format";

export const openProjects = openProjectStatuses.join(",");

const plainKind = defineRecord("project", {
  name: text("Name", { isRequired: true, isSortable: true }),
  status: choice("Status", projectStatuses, { isSortable: true }),
  client_id: relation("Client", "client", { width: 170 }),
  owner_id: relation("Owner", "member", { noneLabel: "Unassigned", width: 140 }),
  priority: choice("Priority", priorities, { isSortable: true, width: 104 }),
  progress: percent("Progress", { isReadOnly: true, isSortable: true, width: 120 }),
  task_count: shown<Project>(
    "Tasks done",
    ({ done_count, task_count }) => `${formatCount(done_count)} of ${formatCount(task_count)}`,
    { width: 96 },
  ),
  start_date: day("Start date", { width: 104, isSortable: true, isFilterable: true }),
  end_date: day<Project>("End date", {
    isSortable: true,
    isFilterable: true,
    isDeadline: ({ status }) => openProjectStatuses.includes(status),
  }),
  budget: money("Budget", { width: 110 }),
  // Chosen with the budget when a project is made; changing it alone would change what the amount means.
  currency: currency("Currency", { isReadOnly: true }),
  package_name: shown<Project>("Package", ({ package_name }) => package_name ?? ""),
  tags: tags("Tags"),
  team: tags("Team"),
  description: longText("Description"),
  created_at: moment("Created", { isSortable: true }),
});

export const projectKind = {
  ...plainKind,
  // A new start and completion also concern the project's open tasks.
  beforeEdit: async (edit: Edit): Promise<boolean> =>
    ("start_date" in edit.values || edit.values.status === "completed") &&
    (await import("./project-offers")).offerForTasks(edit),
};

export function openNewProject(inherited: Values = {}): void {
  openCreateDialog({
    kind: projectKind,
    names: ["name", "client_id", "owner_id", "start_date", "end_date", "budget", "currency", "description"],
    initial: inherited,
  });
}
