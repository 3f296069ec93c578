// The links between posts and the tasks that make them.
import { and, eq, type SQL, sql } from "drizzle-orm";
import type { NewPostTask, PostTask } from "../../../db/model/content-plans";
import type { Post } from "../../../db/model/posts";
import { slotLimits } from "../../../db/model/slots";
import type { Task } from "../../../db/model/work";
import { posts as postTable } from "../../../db/schema/posts";
import { postTasks } from "../../../db/schema/slots";
import { tasks as taskTable } from "../../../db/schema/work";
import { answering, type Changes, type Effects, join } from "../../lib/changes";
import type { Ctx } from "../../lib/context";
import { computed } from "../../lib/database";
import { load } from "../../lib/load";
import { invalid } from "../../lib/problems";
import { authorize } from "../../lib/resource";
import { listed } from "../../lib/roll-up";
import { visibleRows } from "../../lib/visibility";
import { posts } from "../../posts/posts";
import { tasks } from "../../work/tasks";
import { completeTasks, isReady, readWork } from "./complete-tasks";

function selectLinks(ctx: Ctx, where: SQL): Promise<PostTask[]> {
  const { post_id, task_id, done_when } = postTasks;
  const isLive = sql`+${postTable.deleted_at} is null and +${taskTable.deleted_at} is null`;
  return ctx.read(
    ctx.db
      .select({
        ...{ post_id, task_id, done_when },
        // D1 answers a batch by column name, so no two columns may share one.
        post_name: computed<string>("post_name", sql`${postTable.name}`),
        post_status: computed<Post["status"]>("post_status", sql`${postTable.status}`),
        task_name: taskTable.name,
        task_status: taskTable.status,
      })
      .from(postTasks)
      .crossJoin(postTable)
      .crossJoin(taskTable)
      .where(
        and(
          where,
          eq(postTable.id, post_id),
          eq(taskTable.id, task_id),
          isLive,
          visibleRows(ctx, "post"),
          visibleRows(ctx, "task"),
        ),
      )
      .orderBy(taskTable.due_key, taskTable.position, postTable.publish_key),
  );
}

export async function tasksOfPost(ctx: Ctx, id: string): Promise<PostTask[]> {
  return (await Promise.all([selectLinks(ctx, eq(postTasks.post_id, id)), load(ctx, posts, id)]))[0];
}

export async function postsOfTask(ctx: Ctx, id: string): Promise<PostTask[]> {
  return (await Promise.all([selectLinks(ctx, eq(postTasks.task_id, id)), load(ctx, tasks, id)]))[0];
}

/** Each history names the other record only while both are one client's, since others may read it. */
function noted(post: Post, task: Task, action: "linked" | "unlinked"): Effects {
  const detail = (to: string): { detail: { from: null; to: string } } | undefined =>
    post.client_id === task.client_id ? { detail: { from: null, to } } : undefined;
  const about = ({ id, name, client_id }: Post | Task): Pick<Task, "id" | "name" | "client_id"> => ({
    id,
    name,
    client_id,
  });
  return {
    occurrences: [
      { subject: { ...about(post), entity: "post", project_id: null }, action, changes: detail(task.name) },
      { subject: { ...about(task), entity: "task", project_id: task.project_id }, action, changes: detail(post.name) },
    ],
  };
}

/** Linking again changes what completes the task. */
export async function linkTask(
  ctx: Ctx,
  post_id: string,
  { task_id, done_when }: NewPostTask,
): Promise<Changes<undefined>> {
  authorize(ctx, "update", "task");
  const [post, work] = await Promise.all([load(ctx, posts, post_id), readWork(ctx, listed([task_id]))]);
  const [task] = work.tasks;
  if (task?.client_id !== post.client_id) throw invalid({ task_id: "Choose a task of this post's client." });
  const earlier = work.links.find(({ id }) => id === post_id);
  if (earlier?.done_when === done_when) return answering(undefined);

  const link = { id: post_id, status: post.status, task_id, done_when, completed_at: null };
  const areAllReady = [link, ...work.links.filter((other) => other !== earlier)].every(isReady);
  const saving = ctx.db
    .insert(postTasks)
    .values({ post_id, task_id, done_when })
    .onConflictDoUpdate({ target: [postTasks.post_id, postTasks.task_id], set: { done_when } });
  const { linksOfRecord } = slotLimits;
  const guards = [eq(postTasks.post_id, post_id), eq(postTasks.task_id, task_id)].map((own) => ({
    name: "few_links",
    holds: sql`(select count(*) from ${postTasks} where ${own}) <= ${linksOfRecord}`,
    problem: invalid({ task_id: `A post or a task has at most ${linksOfRecord} links.` }),
    afterWrites: true,
  }));
  return join(
    answering(undefined, { statements: [saving], guards }),
    noted(post, task, "linked"),
    completeTasks(ctx, areAllReady ? [task] : []),
  );
}

export async function unlinkTask(ctx: Ctx, postId: string, taskId: string): Promise<Changes<undefined>> {
  authorize(ctx, "update", "task");
  const isIt = and(eq(postTasks.post_id, postId), eq(postTasks.task_id, taskId));
  const [post, task, [link]] = await Promise.all([
    load(ctx, posts, postId),
    load(ctx, tasks, taskId),
    ctx.read(ctx.db.select().from(postTasks).where(isIt)),
  ]);
  if (!link) return answering(undefined);
  return answering(undefined, { ...noted(post, task, "unlinked"), statements: [ctx.db.delete(postTasks).where(isIt)] });
}
