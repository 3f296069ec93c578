import { and, eq, type SQL, sql } from "drizzle-orm";
import type { Page } from "../../db/model/fields";
import { isInScope } from "../../db/model/permissions";
import { cycleClosedBy, cycleMessage, type TaskLink } from "../../db/model/task-graph";
import { type Task, workLimits } from "../../db/model/work";
import type { TaskLinks } from "../../db/model/work-actions";
import { taskDependencies as links, tasks as table } from "../../db/schema/work";
import { type Changes, join } from "../lib/changes";
import type { Ctx } from "../lib/context";
import type { Query } from "../lib/filters";
import { list } from "../lib/list";
import { load, lookUp } from "../lib/load";
import { matchingRowids } from "../lib/matching";
import { conflict, invalid, type Problem } from "../lib/problems";
import { editTask, loadToEdit } from "./edit-task";
import { tasks } from "./tasks";

/** The task and all that it waits for. Tasks in the trash count, so that restoring one never closes a cycle. */
function upstreamOf(taskId: string): SQL {
  return sql`with recursive upstream(id) as (
      select ${taskId} union select depends_on_id from upstream cross join ${links} on task_id = upstream.id
    ) select id from upstream`;
}

function isLink({ task_id, depends_on_id }: TaskLink): SQL | undefined {
  return and(eq(links.task_id, task_id), eq(links.depends_on_id, depends_on_id));
}

async function cycleProblem(ctx: Ctx, cycle: string[]): Promise<Problem> {
  const found = await lookUp(ctx, tasks, cycle);
  const names = cycle.map((id) => {
    const task = found.get(id);
    if (!task || !isInScope(ctx.actor, "task", task.client_id)) return "a task that you cannot see";
    return task.deleted_at ? `"${task.name}" (in the trash)` : `"${task.name}"`;
  });
  const message = cycleMessage(names);
  return conflict("dependency_cycle", message, { fields: { depends_on_id: message } });
}

export async function addDependency(ctx: Ctx, link: TaskLink): Promise<Changes<Task>> {
  const { task_id, depends_on_id } = link;
  const [task, found, upstream] = await Promise.all([
    loadToEdit(ctx, task_id),
    lookUp(ctx, tasks, [depends_on_id]),
    ctx.read(
      ctx.db
        .select()
        .from(links)
        .where(sql`${links.task_id} in (${upstreamOf(depends_on_id)})`),
    ),
  ]);
  const dependency = found.get(depends_on_id);
  if (!dependency || dependency.deleted_at || !isInScope(ctx.actor, "task", dependency.client_id))
    throw invalid({ depends_on_id: "This task does not exist, or was deleted." });
  if (task.dependency_ids.includes(depends_on_id)) return editTask(ctx, task, {});
  const cycle = cycleClosedBy(link, upstream);
  if (cycle) throw await cycleProblem(ctx, cycle);
  if (task.dependency_ids.length >= workLimits.dependencies)
    throw invalid({ depends_on_id: `A task can depend on at most ${workLimits.dependencies} others.` });

  return join(editTask(ctx, task, { dependency_ids: [...task.dependency_ids, depends_on_id] }, "dependency_added"), {
    guards: [{ name: "no_cycle", holds: sql`${task_id} not in (${upstreamOf(depends_on_id)})` }],
    statements: [ctx.db.insert(links).values(link)],
  });
}

export async function removeDependency(ctx: Ctx, link: TaskLink): Promise<Changes<Task>> {
  const [task, [stored]] = await Promise.all([
    loadToEdit(ctx, link.task_id),
    ctx.read(ctx.db.select().from(links).where(isLink(link))),
  ]);
  if (!stored) return editTask(ctx, task, {});
  const dependency_ids = task.dependency_ids.filter((id) => id !== link.depends_on_id);
  // A dependency in the trash is not among the task's ids, but its removal belongs in the history.
  const before = { ...task, dependency_ids: [...dependency_ids, link.depends_on_id] };
  return join(editTask(ctx, before, { dependency_ids }, "dependency_removed"), {
    guards: [{ name: "still_linked", holds: sql`exists (select 1 from ${links} where ${isLink(link)})` }],
    statements: [ctx.db.delete(links).where(isLink(link))],
  });
}

export async function linkedTasks(
  ctx: Ctx,
  id: string,
  relation: "dependency_of" | "dependent_of",
  paging: Query,
): Promise<Page<Task>> {
  const query = { ...paging, [relation]: id, sort: "due_date" };
  const [, page] = await Promise.all([load(ctx, tasks, id), list(ctx, tasks, query)]);
  return page;
}

/** The links whose two ends are both among the tasks asked for. */
export async function linksAmong(ctx: Ctx, { project_id, task_id }: Query): Promise<TaskLinks> {
  if (!task_id && (!project_id || project_id.includes("none")))
    throw invalid({ project_id: "Give the ids of projects here, or of tasks as task_id." });
  const rowids = matchingRowids(ctx, tasks, { project_id, id: task_id, subtasks: "true" }, {});
  const ids = sql`select ${table.id} from ${table} where ${table}.rowid in (${rowids})`;
  const rows = await ctx.read(
    ctx.db
      .select()
      .from(links)
      .where(sql`${links.task_id} in (${ids}) and +${links.depends_on_id} in (${ids})`)
      .limit(workLimits.links + 1),
  );
  return { items: rows.slice(0, workLimits.links), has_more: rows.length > workLimits.links };
}
