import { priorities, taskStatuses, teams } from "../../db/model/vocabulary";
import { Task } from "../../db/model/work";
import { tasks as table } from "../../db/schema/work";
import type { Ctx } from "../lib/context";
import { choiceFilter, dayFilter } from "../lib/filters";
import { lastPosition } from "../lib/ordering";
import { type Draft, defineResource } from "../lib/resource";
import { checkSpan } from "./dates";
import { rollUp } from "./roll-up";

function completion(ctx: Ctx, { before, after, values }: Draft<Task>): Partial<Task> {
  if (after.status === "done") return { progress: 100, completed_at: after.completed_at ?? ctx.now };
  return before?.status === "done" ? { progress: values.progress ?? 0, completed_at: null } : {};
}

export const tasks = defineResource<Task>({
  entity: "task",
  shape: Task,
  filters: {
    status: choiceFilter("status", table.status, taskStatuses),
    priority: choiceFilter("priority", table.priority, priorities),
    team: choiceFilter("team", table.team, teams),
    due_date: dayFilter("due_date", table.due_key),
  },
  sorts: {
    due_date: table.due_key,
    status: table.status_rank,
    priority: table.priority_rank,
    position: table.position,
  },
  interdependent: ["start_date", "due_date", "status", "progress"],
  settle: (ctx, draft) => {
    const { after, values, linked } = draft;
    checkSpan("due_date", after, values);
    return {
      ...completion(ctx, draft),
      position: after.position ?? lastPosition(),
      client_id: "project_id" in values ? (linked.project_id?.client_id ?? null) : after.client_id,
    };
  },
  afterWrite: rollUp,
});
