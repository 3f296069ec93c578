import { and, eq, inArray, isNull, ne, type SQL, sql } from "drizzle-orm";
import { openTaskStatuses } from "../../db/model/vocabulary";
import type { Task } from "../../db/model/work";
import { projects, tasks } from "../../db/schema/work";
import type { RecordChange } from "../lib/changes";
import type { Ctx } from "../lib/context";
import { isAmong, type Statement } from "../lib/database";

const countedFields = ["status", "progress", "due_date", "project_id", "deleted_at"];

/** Recomputes what projects store of their tasks, so that no list of projects has to count. */
export function rollUp(ctx: Ctx, changes: RecordChange<Task>[]): Statement[] {
  const projectIds = changes
    .filter(({ fields }) => fields.some((field) => countedFields.includes(field)))
    .flatMap(({ before, after }) => [before?.project_id, after.project_id])
    .filter((id) => typeof id === "string");
  if (!projectIds.length) return [];

  const counted = and(eq(tasks.project_id, sql`touched.id`), isNull(tasks.deleted_at), ne(tasks.status, "cancelled"));
  const total = (name: string): SQL => sql.raw(`totals.${name}`);
  return [
    ctx.db
      .update(projects)
      .set({
        task_count: total("task_count"),
        done_count: total("done_count"),
        progress: total("progress"),
        next_due_date: total("next_due_date"),
      })
      .from(
        sql`(select touched.id as id,
              count(${tasks.id}) as task_count,
              count(*) filter (where ${tasks.status} = 'done') as done_count,
              cast(coalesce(avg(${tasks.progress}), 0) as integer) as progress,
              min(${tasks.due_date}) filter (where ${inArray(tasks.status, [...openTaskStatuses])}) as next_due_date
            from ${projects} as touched left join ${tasks} on ${counted}
            where ${isAmong(sql`touched.id`, [...new Set(projectIds)])}
            group by touched.id) as totals`,
      )
      .where(eq(projects.id, total("id"))),
  ];
}
