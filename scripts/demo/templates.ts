import type { Client } from "../../db/model/clients.ts";
import { shippedTemplateIds } from "../../db/model/template-kinds.ts";
import type { TemplateContent } from "../../db/model/templates.ts";
import type { Project, Task } from "../../db/model/work.ts";
import type { DemoAgency } from "./people.ts";

/** A campaign that began from a template last week, and a template that was saved from real work. */
export async function addTemplates({ manager: { api, id: owner_id }, day }: DemoAgency): Promise<void> {
  const [client] = await api.all<Client>("/clients?q=fjord");
  const project = await api.post<Project>(`/templates/${shippedTemplateIds.campaign}/create-project`, {
    name: "New collection campaign",
    client_id: client?.id,
    owner_id,
    start_date: day(-8),
    tags: ["Campaign"],
    assign_by_load: true,
  });
  await api.patch(`/projects/${project.id}`, { status: "active" });
  const tasks = await api.all<Task>(`/tasks?project_id=${project.id}`);
  const begun = tasks.filter(({ start_date }) => start_date && start_date <= day(0));
  await api.post("/tasks/bulk-update", {
    items: begun.map(({ id, due_date }) => ({ id, status: due_date && due_date < day(0) ? "done" : "in_progress" })),
  });
  const task_id = tasks.find(({ name }) => name === "Go live")?.id;
  await api.post(`/templates/${shippedTemplateIds.launchChecklist}/apply-checklist`, { task_id });

  const creative = tasks.find(({ subtask_count }) => subtask_count);
  await api.post("/templates", {
    ...(await api.get<TemplateContent>(`/tasks/${creative?.id}/as-template`)),
    name: "Ad creative set",
    description: "Copy, key visual and video cuts, as we make them for a campaign.",
  });
}
