import type { Project, Task } from "../../db/model/work.ts";
import type { DemoAgency } from "./people.ts";

async function detailOwnWork({ admin: { api, id: owner_id }, day }: DemoAgency): Promise<void> {
  const [project] = await api.all<Project>("/projects?q=own+marketing");
  const project_id = project?.id;
  const tasks = await api.all<Task>(`/tasks?project_id=${project_id}`);
  const pathOf = (words: string): string => `/tasks/${tasks.find(({ name }) => name.includes(words))?.id}`;

  const study = await api.patch<Task>(pathOf("Fjord"), { estimate_minutes: 240, tags: ["Website", "Sales"] });
  for (const [name, status, due] of [
    ["Collect the campaign's numbers", "done", -3],
    ["Get a quote from the client", "todo", 0],
  ] as const) {
    await api.post("/tasks", { name, status, parent_id: study.id, owner_id, due_date: day(due) });
  }
  const proposal = pathOf("proposal");
  await api.patch(proposal, { estimate_minutes: 90, tags: ["Sales"] });
  for (const [index, name] of ["Compare Plus and Pro", "Check the prices", "Attach two references"].entries())
    await api.post(`${proposal}/checklist`, { name, is_done: index < 2 });

  const own = { project_id, owner_id };
  const newsletter = await api.post<Task>("/tasks", {
    ...own,
    name: "Send the agency newsletter",
    due_date: day(4),
    estimate_minutes: 120,
    repeat: { unit: "month" },
    checklist: [{ name: "Pick three stories" }, { name: "Send a test mail" }],
  });
  await api.post(`/tasks/${newsletter.id}/dependencies`, { depends_on_id: study.id });
  await api.post("/tasks", {
    ...own,
    name: "Plan the team's week",
    due_date: day(0),
    estimate_minutes: 30,
    repeat: { unit: "week" },
  });
  const dropped = await api.post<Task>("/tasks", { ...own, name: "Book a stand at the spring fair" });
  await api.delete(`/tasks/${dropped.id}`);
}

export async function addTaskDetails(agency: DemoAgency): Promise<void> {
  const { manager, staff, day } = agency;
  await detailOwnWork(agency);
  for (const [name, query] of Object.entries({
    "Late work by owner": "due_date_to=today-1&group=owner_id",
    "Waiting for review": "status=review&group=project_id",
  })) {
    await manager.api.post("/saved-views", { name, query, path: "/tasks", is_shared: true });
  }
  await staff.find(({ team }) => team === "Design")?.api.patch("/me", { time_off: [{ from: day(6), to: day(12) }] });
}
