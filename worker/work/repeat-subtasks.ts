// In SQL, since a task can be finished by any edit, and none of them has read its subtasks.
import { type SQL, sql } from "drizzle-orm";
import type { SQLiteTable } from "drizzle-orm/sqlite-core";
import { events } from "../../db/schema/everywhere";
import { tasks } from "../../db/schema/work";
import type { Ctx } from "../lib/context";
import type { Statement } from "../lib/database";
import { listed } from "../lib/roll-up";
import { storedColumns } from "../lib/rows";

/** Inserts a row for each `subtask` of the source, with its own value in each column that is not given. */
function insertForEach(
  ctx: Ctx,
  table: SQLiteTable,
  source: SQL,
  given: Record<string, SQL | string | number | null>,
): Statement {
  const cells = storedColumns(table).map(({ name }) =>
    name in given ? sql`${given[name]}` : sql`subtask.${sql.identifier(name)}`,
  );
  return ctx.db.insert(table).select(sql`select ${sql.join(cells, sql`, `)} from ${source}`);
}

/** Gives the next task of each of these finished ones the same subtasks, not yet begun. */
export function repeatSubtasks(ctx: Ctx, finishedIds: readonly string[]): Statement[] {
  if (!finishedIds.length) return [];
  const subtasksOf = (parent: "finished" | "next"): SQL => sql`
    tasks as finished cross join tasks as next on next.id = finished.next_task_id
    cross join tasks as subtask indexed by tasks_by_parent_id_position on subtask.parent_id = ${sql.raw(parent)}.id
    where finished.id in (${listed(finishedIds)}) and subtask.deleted_at is null and subtask.status != 'cancelled'`;
  const shifted = (field: string): SQL =>
    sql`date(subtask.${sql.raw(field)}, (julianday(next.due_date) - julianday(finished.due_date)) || ' days')`;
  return [
    insertForEach(ctx, tasks, subtasksOf("finished"), {
      // The time and version of the parent's UUID, with a random end of its own.
      id: sql`substr(next.id, 1, 24) || lower(hex(randomblob(6)))`,
      parent_id: sql`next.id`,
      position: sql`next.position || printf('%06dV', row_number() over (order by subtask.position))`,
      start_date: shifted("start_date"),
      due_date: shifted("due_date"),
      checklist: sql`(select json_group_array(json_set(value, '$.is_done', json('false'))) from json_each(subtask.checklist))`,
      status: "todo",
      progress: 0,
      is_blocked: 0,
      completed_at: null,
      repeat: null,
      repeat_from: null,
      next_task_id: null,
      created_at: ctx.now,
      updated_at: ctx.now,
    }),
    insertForEach(ctx, events, subtasksOf("next"), {
      sequence: null,
      entity: "task",
      record_id: sql`subtask.id`,
      action: "created",
      changes: "{}",
      actor_id: ctx.actor.id,
      guest_name: ctx.guestName ?? null,
      cause: ctx.cause?.key ?? null,
    }),
  ];
}
