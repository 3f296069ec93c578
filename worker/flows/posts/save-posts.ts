// Every write to a post goes through here, so that its tasks and its retainer follow in the same batch.
import type { Post } from "../../../db/model/posts";
import { answering, type Changes, type Effects } from "../../lib/changes";
import type { Ctx } from "../../lib/context";
import { createRecords, type Edit, updateRecords } from "../../lib/records";
import { posts } from "../../posts/posts";
import { withTheirTasks } from "../content-plans/complete-tasks";

export function createPosts(ctx: Ctx, inputs: readonly Partial<Post>[]): Promise<Changes<Post[]>> {
  return createRecords(
    ctx,
    posts,
    inputs.map((input) => ({ owner_id: ctx.actor.id, ...input })),
  );
}

export function updatePosts(ctx: Ctx, edits: readonly Edit<Post>[]): Promise<Changes<Post[]>> {
  return withTheirTasks(ctx, edits, updateRecords(ctx, posts, edits));
}

/** For an import and its undoing, which draft their own changes to posts among those to other records. */
export function saveDraftedPosts(ctx: Ctx, drafted: Effects): Promise<Effects> {
  const moved = (drafted.records ?? []).flatMap(({ resource, before, after, fields }) =>
    resource.entity === "post" && before && fields.includes("status") ? [after as Post] : [],
  );
  return withTheirTasks(ctx, moved, Promise.resolve(answering([], drafted)));
}
