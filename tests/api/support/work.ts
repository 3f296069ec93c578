import { expect } from "vitest";
import { agency } from "./agency";

/** An agency with one client's project, and short ways to fill and read it. */
export async function projectWorld(values = {}) {
  const world = await agency();
  const { manager } = world;
  const client = await manager.post("/clients", { name: "Acme" });
  const project = await manager.post("/projects", { name: "Launch", client_id: client.id, ...values });
  return {
    ...world,
    client,
    project,
    add: (name, more = {}) => manager.post("/tasks", { name, project_id: project.id, ...more }),
    link: (task, dependency) => manager.post(`/tasks/${task.id}/dependencies`, { depends_on_id: dependency.id }),
    edit: (task, changes) => manager.patch(`/tasks/${task.id}`, changes),
    read: (task) => manager.get(`/tasks/${task.id}`),
    totals: ({ id } = project) => manager.get(`/projects/${id}`),
  };
}

export const refusing = (field, status = 422) => ({ status, fields: { [field]: expect.any(String) } });
