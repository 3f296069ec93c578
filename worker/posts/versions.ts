import { and, eq, isNotNull } from "drizzle-orm";
import type { Page } from "../../db/model/fields";
import { contentOf } from "../../db/model/post-steps";
import type { Post, PostVersion } from "../../db/model/posts";
import { postVersions } from "../../db/schema/posts";
import type { RecordChange } from "../lib/changes";
import type { Ctx } from "../lib/context";
import { isAmong, type Statement } from "../lib/database";
import { insertRows } from "../lib/rows";
import { newestFirst, type Paging } from "../lib/sequence";
import { loadSubject, personName } from "../lib/subjects";

export function versionRow(ctx: Ctx, post: Post): typeof postVersions.$inferInsert {
  return {
    post_id: post.id,
    version: post.version,
    content: contentOf(post),
    user_id: ctx.actor.id,
    created_at: ctx.now,
  };
}

export function keepVersions(ctx: Ctx, changes: RecordChange<Post>[]): Statement[] {
  const rows = changes
    .filter(({ before, after }) => before?.version !== after.version)
    .map(({ after }) => versionRow(ctx, after));
  // Whatever a client may have seen stays as it is.
  const movedOn = changes
    .filter(({ before, after }) => before && before.status !== after.status && after.status !== "draft")
    .map(({ after }) => after.id);
  const closing = ctx.db
    .update(postVersions)
    .set({ open_until: null })
    .where(and(isAmong(postVersions.post_id, movedOn), isNotNull(postVersions.open_until)));
  // An autosave has written its own row by now.
  return [...insertRows(ctx, postVersions, rows, { skipExisting: true }), ...(movedOn.length ? [closing] : [])];
}

export async function listVersions(ctx: Ctx, id: string, query: Paging): Promise<Page<PostVersion>> {
  const { version, content, user_id, created_at } = postVersions;
  const page = newestFirst(version, query);
  const [, rows] = await Promise.all([
    loadSubject(ctx, "post", id),
    ctx.read(
      ctx.db
        .select({ version, content, user_id, created_at, user_name: personName("user_name", user_id) })
        .from(postVersions)
        .where(and(eq(postVersions.post_id, id), page.where))
        .orderBy(page.order)
        .limit(page.limit),
    ),
  ]);
  return page.of(rows.map((row) => ({ ...row, sequence: row.version })));
}
