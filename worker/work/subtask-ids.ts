import { type SQL, sql } from "drizzle-orm";
import { isAmong } from "../lib/database";
import { liveTaskIds } from "../lib/roll-up";

/** A SELECT of the subtasks of these tasks. Those in the trash are among them, as they can come back. */
export function subtaskIds(parentIds: readonly string[]): SQL {
  return sql`${liveTaskIds("parent_id", parentIds)}
    union select id from tasks as gone indexed by tasks_trashed_subtasks
    where ${isAmong(sql`gone.parent_id`, parentIds)} and gone.deleted_at is not null`;
}
