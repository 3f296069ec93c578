import { sql } from "drizzle-orm";
import type { Task } from "../../db/model/work";
import { timeEntries } from "../../db/schema/time";
import { tasks } from "../../db/schema/work";
import type { RecordChange } from "../lib/changes";
import type { Ctx } from "../lib/context";
import type { Statement } from "../lib/database";
import {
  affectedByTrash,
  editsOf,
  idsOf,
  listed,
  markBlocked,
  markClosed,
  projectIdsOf,
  rollUpParents,
  rollUpProjects,
  withDependents,
} from "../lib/roll-up";
import { followWork } from "../lib/time-upkeep";
import { repeatSubtasks } from "./repeat-subtasks";
import { subtaskIds } from "./subtask-ids";

type Change = RecordChange<Task>;

const placeFields = ["project_id", "parent_id", "deleted_at"];
const blockingFields = ["status", "dependency_ids", "deleted_at"];
const countedFields = [...placeFields, ...blockingFields, "progress", "start_date", "due_date"];

function followPlace(ctx: Ctx, changes: Change[]): Statement[] {
  const ids = idsOf(changes);
  if (!ids.length) return [];
  const family = sql`${listed(ids)} union ${subtaskIds(ids)}`;
  return [
    ctx.db
      .update(tasks)
      .set({ project_id: sql`parent.project_id`, client_id: sql`parent.client_id` })
      .from(sql`${tasks} as parent`)
      .where(
        sql`${tasks.id} in (${family}) and parent.id = +${tasks.parent_id}
          and (parent.project_id, parent.client_id) is not (${tasks.project_id}, ${tasks.client_id})`,
      ),
    markClosed(ctx, family),
    ...(changes.some(({ before }) => before) ? [followWork(ctx, sql`${timeEntries.task_id} in (${family})`)] : []),
  ];
}

/** Brings subtasks, dependents, parents and projects in line with the tasks just written. */
export function keepInStep(ctx: Ctx, changes: Change[]): Statement[] {
  const created = changes.filter(({ before }) => !before);
  const counted = [...created, ...editsOf(changes, countedFields)];
  if (!counted.length) return [];
  const oldAndNew = (field: "parent_id" | "project_id"): (string | null | undefined)[] =>
    counted.flatMap(({ before, after }) => [before?.[field], after[field]]);

  const [blocking, trashed] = [idsOf(editsOf(changes, blockingFields)), idsOf(editsOf(changes, ["deleted_at"]))];
  const reached = [
    ...(blocking.length ? [withDependents(listed(blocking))] : []),
    ...(trashed.length ? [affectedByTrash("parent_id", trashed)] : []),
  ];
  const repeated = editsOf(changes, ["next_task_id"]);
  const parents = listed([
    ...repeated.map(({ after }) => after.next_task_id),
    ...oldAndNew("parent_id"),
    ...idsOf(editsOf(changes, ["status", "progress"])),
  ]);
  const projectIds = [listed(oldAndNew("project_id")), ...[parents, ...reached].map(projectIdsOf)];
  return [
    ...repeatSubtasks(ctx, idsOf(repeated)),
    ...followPlace(ctx, [...created, ...editsOf(changes, placeFields)]),
    ...reached.map((taskIds) => markBlocked(ctx, taskIds)),
    rollUpParents(ctx, parents),
    rollUpProjects(ctx, sql.join(projectIds, sql` union `)),
  ];
}
