// What tasks and projects store of each other, so that no list has to work it out.
// In lib, since a change to a client, a project or a task can each put it out of date.
import { eq, type SQL, sql } from "drizzle-orm";
import { openProjectStatuses, openTaskStatuses } from "../../db/model/vocabulary";
import { projects, tasks } from "../../db/schema/work";
import type { RecordChange } from "./changes";
import type { Ctx } from "./context";
import { isAmong, type Statement } from "./database";

const literals = (values: readonly string[]): SQL => sql.raw(`(${values.map((value) => `'${value}'`).join(", ")})`);
const total = (name: string): SQL => sql.raw(`totals.${name}`);

/** The plus keeps SQLite from entering by the index of statuses, of which each holds much of the table. */
export function isOpenTask(alias: string): SQL {
  return sql`(+${sql.raw(alias)}.status in ${literals(openTaskStatuses)} and +${sql.raw(alias)}.deleted_at is null)`;
}

export function idsOf(changes: readonly RecordChange[]): string[] {
  return changes.map(({ after }) => after.id);
}

export function editsOf<Change extends RecordChange>(
  changes: readonly Change[],
  ofFields: readonly string[],
): Change[] {
  return changes.filter(({ before, fields }) => before && fields.some((field) => ofFields.includes(field)));
}

// These give a SELECT of ids.

export function listed(ids: readonly (string | null | undefined)[]): SQL {
  return sql`select value from json_each(${JSON.stringify([...new Set(ids)].filter(Boolean))})`;
}

export function liveTaskIds(field: "client_id" | "project_id" | "parent_id", ids: readonly string[]): SQL {
  return sql`select id from tasks as held where ${isAmong(sql.raw(`held.${field}`), ids)} and held.deleted_at is null`;
}

export function projectIdsOf(taskIds: SQL): SQL {
  return sql`select project_id from tasks as placed where placed.id in (${taskIds})`;
}

export function withDependents(taskIds: SQL): SQL {
  return sql`${taskIds} union select task_id from task_dependencies where depends_on_id in (${taskIds})`;
}

function setFlag(ctx: Ctx, flag: "is_blocked" | "project_closed", value: SQL, taskIds: SQL): Statement {
  return ctx.db
    .update(tasks)
    .set({ [flag]: value })
    .where(sql`${tasks.id} in (${taskIds}) and ${tasks[flag]} != ${value}`);
}

export function markBlocked(ctx: Ctx, taskIds: SQL): Statement {
  const isBlocked = sql`(${isOpenTask("tasks")} and exists (
    select 1 from task_dependencies as link cross join tasks as dependency on dependency.id = link.depends_on_id
    where link.task_id = tasks.id and ${isOpenTask("dependency")}))`;
  return setFlag(ctx, "is_blocked", isBlocked, taskIds);
}

export function markClosed(ctx: Ctx, taskIds: SQL): Statement {
  const isClosed = sql`exists (select 1 from projects
    where projects.id = tasks.project_id and projects.status not in ${literals(openProjectStatuses)})`;
  return setFlag(ctx, "project_closed", isClosed, taskIds);
}

const countedTasks = (index: string, belongs: SQL): SQL =>
  sql`left join tasks as part indexed by ${sql.raw(index)}
    on ${belongs} and part.deleted_at is null and part.status != 'cancelled'`;

const counts = sql`touched.id as id, count(part.id) as count, count(*) filter (where part.status = 'done') as done_count,
  cast(coalesce(avg(part.progress), 0) as integer) as progress`;

export function rollUpParents(ctx: Ctx, taskIds: SQL): Statement {
  return ctx.db
    .update(tasks)
    .set({
      subtask_count: total("count"),
      subtask_done_count: total("done_count"),
      progress: sql`iif(${tasks.status} = 'done', 100, totals.progress)`,
    })
    .from(
      sql`(select ${counts}
        from tasks as touched ${countedTasks("tasks_by_parent_id_position", sql`part.parent_id = touched.id`)}
        where touched.id in (${taskIds}) group by touched.id
        having count(part.id) > 0 or touched.subtask_count > 0) as totals`,
    )
    .where(eq(tasks.id, total("id")));
}

/** Reads each project's own tasks once, and no others. */
export function rollUpProjects(ctx: Ctx, projectIds: SQL): Statement {
  const belongs = sql`part.project_id = touched.id and part.parent_id is null`;
  return ctx.db
    .update(projects)
    .set({
      task_count: total("count"),
      done_count: total("done_count"),
      progress: total("progress"),
      next_due_date: total("next_due_date"),
      blocked_start_date: total("blocked_start_date"),
    })
    .from(
      sql`(select ${counts},
          min(part.due_date) filter (where ${isOpenTask("part")}) as next_due_date,
          min(coalesce(part.start_date, part.due_date)) filter (where part.is_blocked) as blocked_start_date
        from projects as touched ${countedTasks("tasks_by_project_id_created_at", belongs)}
        where touched.id in (${projectIds}) group by touched.id) as totals`,
    )
    .where(eq(projects.id, total("id")));
}

/** The tasks that went to the trash with these records, or came back with them, and those that depend on them. */
export function affectedByTrash(field: "client_id" | "project_id" | "parent_id", ids: readonly string[]): SQL {
  return withDependents(
    sql`${liveTaskIds(field, ids)} union select id from tasks as gone where ${isAmong(sql`gone.deleted_with`, ids)}`,
  );
}

/** A task in the trash blocks nothing, also in other projects. */
export function rollUpTrashed(ctx: Ctx, field: "client_id" | "project_id", changes: RecordChange[]): Statement[] {
  const ids = idsOf(editsOf(changes, ["deleted_at"]));
  if (!ids.length) return [];
  const affected = affectedByTrash(field, ids);
  return [
    markBlocked(ctx, affected),
    rollUpProjects(
      ctx,
      sql`select id from projects
    where id in (${projectIdsOf(affected)}) and +deleted_at is null`,
    ),
  ];
}
