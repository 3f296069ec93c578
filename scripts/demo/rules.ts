// Rules beside the default ones, and changes that set some of them off.
import type { z } from "zod";
import type { NewRule } from "../../db/model/automation/rules.ts";
import type { Deal } from "../../db/model/deals.ts";
import type { Project, Task } from "../../db/model/work.ts";
import type { DemoAgency } from "./people.ts";

const rules: z.input<typeof NewRule>[] = [
  {
    name: "Share out design work",
    trigger: "task.created",
    conditions: [
      { field: "team", operator: "is", value: ["Design"] },
      { field: "owner_id", operator: "is_empty" },
    ],
    actions: [{ type: "assign", team: "Design" }],
  },
  {
    name: "Review a task when its subtasks are done",
    trigger: "task.subtasks_done",
    conditions: [{ field: "status", operator: "is", value: ["todo", "in_progress"] }],
    actions: [
      { type: "set_field", field: "status", value: "review" },
      { type: "notify", to: ["project_owner"], message: "{name} is ready for review." },
    ],
  },
  {
    name: "Give each internal project a kickoff",
    trigger: "project.created",
    conditions: [{ field: "client_id", operator: "is_empty" }],
    actions: [{ type: "create_tasks", name: "Kick off {name}", days: 2, owner: "owner" }],
  },
  {
    name: "Plan a strategy for large opportunities",
    trigger: "deal.moved",
    conditions: [
      { field: "phase", operator: "is", value: ["opportunity"] },
      { field: "value", operator: "at_least", value: 5000 },
    ],
    actions: [{ type: "start_procedure", kind: "strategic_planning" }],
  },
  {
    name: "Monthly client check-in",
    trigger: "client.schedule",
    schedule: { every: "month", day: 1 },
    actions: [{ type: "create_tasks", name: "Check in with {client}, {month}", days: 5, owner: "owner" }],
  },
];

export async function addRules({ manager: { api, id: owner_id }, day }: DemoAgency): Promise<void> {
  for (const rule of rules) await api.post("/automation-rules", rule);

  const project = {
    name: "Northlight case studies",
    status: "active",
    owner_id,
    start_date: day(0),
    end_date: day(30),
  };
  const { id: project_id } = await api.post<Project>("/projects", { ...project, tags: ["Internal"] });
  const design = (name: string, days: number): Promise<Task> =>
    api.post("/tasks", { name, project_id, team: "Design", due_date: day(days) });
  await design("Lay out the case study page", 12);
  const { id: parent_id } = await design("Choose before and after pictures", 5);
  const subtask = await api.post<Task>("/tasks", { name: "Ask the clients for permission", parent_id });
  await api.patch(`/tasks/${subtask.id}`, { status: "done" });

  // It is no client yet, so this run shows what a failure looks like.
  const deal = await api.post<Deal>("/deals", { name: "Brightwater Lido: summer campaign", value: 720_000, owner_id });
  await api.post(`/deals/${deal.id}/convert`, { phase: "opportunity" });
}
