import { addDays, type Day, daysBetween } from "../../db/model/days.ts";
import type { TaskStatus } from "../../db/model/vocabulary.ts";
import type { Project, Task } from "../../db/model/work.ts";
import type { DemoAgency } from "./people.ts";

/** Past work is done but for a few stragglers, and the next days' work is under way. */
function statusOf(daysLeft: number, index: number): TaskStatus {
  if (daysLeft < -3) return "done";
  if (daysLeft < 0) return index % 6 ? "done" : "review";
  if (daysLeft > 2) return "todo";
  return (["in_progress", "todo", "review", "in_progress"] as const)[index % 4] ?? "todo";
}

/** Up to two days before it is due, but after all that it waits for. */
function startOf({ due_date, dependency_ids }: Task, tasks: Task[], index: number): Day | undefined {
  if (!due_date) return undefined;
  const ready = tasks.flatMap((other) =>
    dependency_ids.includes(other.id) && other.due_date ? [addDays(other.due_date, 1)] : [],
  );
  const start = [addDays(due_date, -(index % 3)), ...ready].sort().at(-1);
  return start && start < due_date ? start : undefined;
}

export async function bringUpToDate({ manager, staff, day }: DemoAgency, project: Project): Promise<void> {
  const today = day(0);
  if (project.start_date && project.start_date > today) return;
  const tasks = await manager.api.all<Task>(`/tasks?project_id=${project.id}&sort=position`);
  const items = tasks.map((task, index) => {
    const { id, team, due_date } = task;
    const teammates = staff.filter((colleague) => colleague.team === team);
    const status = statusOf(daysBetween(today, due_date ?? today), index);
    return {
      id,
      status,
      start_date: startOf(task, tasks, index),
      owner_id: teammates[index % teammates.length]?.id,
      ...(status === "in_progress" && { progress: 40 }),
    };
  });
  await manager.api.post("/tasks/bulk-update", { items });
  await manager.api.patch(`/projects/${project.id}`, {
    status: items.every(({ status }) => status === "done") ? "completed" : "active",
  });
}

/** A chain of tasks that has stalled at its second. */
async function addStalledProject({ manager: { api, id: owner_id }, day }: DemoAgency): Promise<void> {
  const project = { name: "Northlight showreel", status: "on_hold", owner_id, start_date: day(-24), end_date: day(-3) };
  const { id: project_id } = await api.post<Project>("/projects", { ...project, tags: ["Internal"] });
  let previous: Task | undefined;
  for (const [name, start, due, status] of [
    ["Pick the year's best clips", -24, -19, "done"],
    ["Clear the music rights", -18, -11, "in_progress"],
    ["Cut the showreel", -10, -5, "todo"],
    ["Put the showreel on our site", -4, -3, "todo"],
  ] as const) {
    const task = await api.post<Task>("/tasks", {
      name,
      project_id,
      owner_id,
      status,
      start_date: day(start),
      due_date: day(due),
    });
    if (previous) await api.post(`/tasks/${task.id}/dependencies`, { depends_on_id: previous.id });
    previous = task;
  }
}

export async function addWork(agency: DemoAgency, projects: Project[]): Promise<void> {
  const { admin, day } = agency;
  for (const project of projects) await bringUpToDate(agency, project);

  await addStalledProject(agency);

  const own = {
    name: "Northlight's own marketing",
    status: "active",
    owner_id: admin.id,
    start_date: day(-10),
    end_date: day(35),
    tags: ["Internal"],
  };
  const { id: project_id } = await admin.api.post<Project>("/projects", own);
  for (const [name, due, status, priority] of [
    ["Choose this quarter's case studies", -5, "done", "medium"],
    ["Write the Fjord Outdoor case study", -1, "in_progress", "high"],
    ["Send the proposal to Atlas Language School", 0, "review", "urgent"],
    ["Interview freelance editors", 2, "todo", "medium"],
    ["Review next year's package prices", 9, "todo", "low"],
  ] as const) {
    await admin.api.post("/tasks", { name, project_id, status, priority, due_date: day(due), owner_id: admin.id });
  }
}
