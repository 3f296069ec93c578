// A task is done once all its posts have come far enough.
import { and, eq, isNull, type SQL, sql } from "drizzle-orm";
import { automation } from "../../../db/model/permissions";
import type { Post } from "../../../db/model/posts";
import { hasReached } from "../../../db/model/slots";
import { openTaskStatuses, type PostMilestone, type PostStatus } from "../../../db/model/vocabulary";
import type { Task } from "../../../db/model/work";
import { posts as postTable } from "../../../db/schema/posts";
import { postTasks } from "../../../db/schema/slots";
import { tasks as taskTable } from "../../../db/schema/work";
import { answering, type Changes, type Effects, join, type RecordChange } from "../../lib/changes";
import type { Ctx } from "../../lib/context";
import { isAmong } from "../../lib/database";
import type { Edit } from "../../lib/records";
import { rowsStillAre } from "../../lib/rows";
import { editTask } from "../../work/edit-task";
import { tasks } from "../../work/tasks";

/** A link, with the id and status of its post. */
interface Link {
  id: string;
  status: PostStatus;
  task_id: string;
  done_when: PostMilestone;
  completed_at: string | null;
}

interface Work {
  tasks: Task[];
  links: Link[];
}

/** These tasks with all their posts, outside the trash. */
export async function readWork(ctx: Ctx, taskIds: SQL): Promise<Work> {
  const { task_id, done_when, completed_at } = postTasks;
  const [rows, links] = await Promise.all([
    ctx.read(
      ctx.db
        .select(tasks.selection)
        .from(taskTable)
        .where(sql`${taskTable.id} in (${taskIds}) and +${taskTable.deleted_at} is null`),
    ),
    ctx.read(
      ctx.db
        .select({ id: postTable.id, status: postTable.status, task_id, done_when, completed_at })
        .from(postTasks)
        .innerJoin(postTable, and(eq(postTable.id, postTasks.post_id), isNull(sql`+${postTable.deleted_at}`)))
        .where(sql`${task_id} in (${taskIds})`),
    ),
  ]);
  return { tasks: rows as Task[], links };
}

export function isReady({ status, done_when }: Link): boolean {
  return hasReached(status, done_when);
}

/** The tasks follow whoever moves the post: a client, too, who may edit no task. */
function setStatus(ctx: Ctx, all: Task[], status: "done" | "todo"): Effects[] {
  return all.map((task) => ({ records: editTask({ ...ctx, actor: automation }, task, { status }).records }));
}

export function completeTasks(ctx: Ctx, ready: Task[]): Effects {
  const open = ready.filter(({ status }) => openTaskStatuses.includes(status));
  if (!open.length) return {};
  const ids = open.map(({ id }) => id);
  const marking = ctx.db.update(postTasks).set({ completed_at: ctx.now }).where(isAmong(postTasks.task_id, ids));
  return join(answering(null, { statements: [marking] }), ...setStatus(ctx, open, "done"));
}

function followStatuses(ctx: Ctx, work: Work, changes: RecordChange[]): Effects {
  const moved = changes.filter(({ resource, fields }) => resource.entity === "post" && fields.includes("status"));
  const statuses = new Map(moved.map(({ after }) => [after.id, (after as Post).status]));
  const byTask = Map.groupBy(work.links, ({ task_id }) => task_id);
  const withLinks = (holds: (links: { before: Link; after: Link }[], task: Task) => boolean): Task[] =>
    work.tasks.filter((task) => {
      const links = (byTask.get(task.id) ?? []).map((before) => ({
        before,
        after: { ...before, status: statuses.get(before.id) ?? before.status },
      }));
      return holds(links, task);
    });
  const ready = withLinks(
    (links) => links.every(({ after }) => isReady(after)) && links.some(({ before }) => !isReady(before)),
  );
  const takenBack = withLinks((links, { completed_at }) =>
    links
      .filter(({ before }) => before.done_when === "published" && completed_at && before.completed_at === completed_at)
      .some(({ before, after }) => isReady(before) && !isReady(after)),
  );
  // Two posts of one task that are approved at once would each leave it to the other.
  const others = work.links.filter(({ id }) => !statuses.has(id));
  const guards = rowsStillAre(postTable, ["status"], others).map((holds) => ({ name: "other_posts", holds }));
  return join(answering(null, { guards }), completeTasks(ctx, ready), ...setStatus(ctx, takenBack, "todo"));
}

/** Adds what these edits of posts mean for their tasks. Its reads share the trip of `editing`. */
export async function withTheirTasks(
  ctx: Ctx,
  edits: readonly Edit<Post>[],
  editing: Promise<Changes<Post[]>>,
): Promise<Changes<Post[]>> {
  const ids = edits.filter(({ status }) => status).map(({ id }) => id);
  if (!ids.length) return editing;
  const taskIds = sql`select own.task_id from ${postTasks} as own where ${isAmong(sql`own.post_id`, ids)}`;
  const [edited, work] = await Promise.all([editing, readWork(ctx, taskIds)]);
  return join(edited, followStatuses(ctx, work, edited.records ?? []));
}
