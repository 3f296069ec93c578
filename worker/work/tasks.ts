import { sql } from "drizzle-orm";
import { priorities, taskStatuses, teams } from "../../db/model/vocabulary";
import { Task } from "../../db/model/work";
import { tasks as table } from "../../db/schema/work";
import type { Ctx } from "../lib/context";
import { choiceFilter, dayFilter, labelFilter, momentFilter } from "../lib/filters";
import { lastPosition } from "../lib/ordering";
import { invalid } from "../lib/problems";
import { type Draft, defineResource } from "../lib/resource";
import { checkSpan } from "./dates";
import { taskFilters } from "./filters";
import { keepInStep } from "./keep-in-step";
import { nextRepeat, settleRepeat } from "./repeat-task";

function completion(ctx: Ctx, { before, after, values }: Draft<Task>): Partial<Task> {
  if (after.status === "done") return { progress: 100, completed_at: after.completed_at ?? ctx.now };
  return before?.status === "done" ? { progress: values.progress ?? 0, completed_at: null } : {};
}

function checkNesting({ before, after, values }: Draft<Task>): void {
  if (after.parent_id && "project_id" in values && !("parent_id" in values))
    throw invalid({ project_id: "A subtask stays in its parent's project. Move the parent, or detach the subtask." });
  if (before?.subtask_count && "progress" in values && !("status" in values))
    throw invalid({ progress: "The progress of this task follows from its subtasks." });
}

function clientOf({ after, values, linked }: Draft<Task>): string | null {
  if (linked.parent_id) return linked.parent_id.client_id;
  return "project_id" in values ? (linked.project_id?.client_id ?? null) : after.client_id;
}

const dependencyIds = sql`select json_group_array(link.depends_on_id)
  from task_dependencies as link cross join tasks as dependency on dependency.id = link.depends_on_id
  where link.task_id = ${table.id} and +dependency.deleted_at is null`;

export const tasks = defineResource<Task>({
  entity: "task",
  shape: Task,
  derived: { dependency_ids: sql`(${dependencyIds})`.mapWith(JSON.parse) },
  filters: {
    status: choiceFilter("status", table.status, taskStatuses),
    priority: choiceFilter("priority", table.priority, priorities),
    team: choiceFilter("team", table.team, teams),
    due_date: dayFilter("due_date", table.due_key),
    completed_date: momentFilter("completed_date", table.completed_at),
    tags: labelFilter("tags", table.tags),
    ...taskFilters,
  },
  sorts: {
    due_date: table.due_key,
    last_day: table.last_day,
    status: table.status_rank,
    priority: table.priority_rank,
    position: table.position,
  },
  // Also where the task is, since the roll-up must reach the parent and project that it has when it is written.
  interdependent: ["start_date", "due_date", "status", "progress", "repeat", "parent_id", "project_id", "deleted_at"],
  settle: (ctx, draft) => {
    const { after, values } = draft;
    checkSpan("due_date", after, values);
    checkNesting(draft);
    return {
      ...completion(ctx, draft),
      ...settleRepeat(ctx, draft),
      position: after.position ?? lastPosition(),
      client_id: clientOf(draft),
    };
  },
  follow: nextRepeat,
  afterWrite: keepInStep,
});
