import { and, desc, eq, sql } from "drizzle-orm";
import { isShownToClient } from "../../../db/model/post-steps";
import type { Post } from "../../../db/model/posts";
import { postVersions } from "../../../db/schema/posts";
import { type Changes, join, type RecordChange } from "../../lib/changes";
import { type Ctx, secondsFromNow } from "../../lib/context";
import { invalid } from "../../lib/problems";
import { type Edit, single } from "../../lib/records";
import { loadSubject } from "../../lib/subjects";
import { versionRow } from "../../posts/versions";
import { updatePosts } from "./save-posts";

const sittingSeconds = 10 * 60;

/** An edit that joins the newest version, if the same person began that by typing a short while ago. */
export async function autosavePost(ctx: Ctx, edit: Edit<Post>): Promise<Changes<Post>> {
  const { post_id, version, user_id, open_until } = postVersions;
  const [changes, [newest]] = await Promise.all([
    updatePosts(ctx, [edit]).then(single),
    ctx.read(
      ctx.db
        .select({ version, user_id, open_until })
        .from(postVersions)
        .where(eq(post_id, edit.id))
        .orderBy(desc(version))
        .limit(1),
    ),
  ]);
  const change = changes.records?.find(({ after }) => after.id === edit.id) as RecordChange<Post> | undefined;
  if (!change?.before || isShownToClient(change.before.status)) return changes;

  const joins =
    newest?.version === change.before.version && newest.user_id === ctx.actor.id && (newest.open_until ?? "") > ctx.now;
  const saved = joins
    ? {
        ...change,
        after: { ...change.after, version: newest.version },
        fields: change.fields.filter((field) => field !== "version"),
      }
    : change;
  const row = versionRow(ctx, saved.after);
  const writing = ctx.db
    .insert(postVersions)
    .values({ ...row, open_until: secondsFromNow(ctx, sittingSeconds) })
    .onConflictDoUpdate({ target: [post_id, version], set: { content: row.content, created_at: row.created_at } });
  const holds = sql`exists (select 1 from ${postVersions} where ${post_id} = ${edit.id} and ${version} = ${row.version} and ${open_until} is not null)`;
  return join(
    { ...changes, records: changes.records?.map((record) => (record === change ? saved : record)) },
    { statements: [writing], guards: joins ? [{ name: "version_open", holds }] : [] },
  );
}

/** Makes a new version with an earlier one's content. */
export async function restoreVersion(ctx: Ctx, id: string, version: number): Promise<Changes<Post>> {
  const [, [found]] = await Promise.all([
    loadSubject(ctx, "post", id),
    ctx.read(
      ctx.db
        .select({ content: postVersions.content })
        .from(postVersions)
        .where(and(eq(postVersions.post_id, id), eq(postVersions.version, version))),
    ),
  ]);
  if (!found) throw invalid({ version: `This post has no version ${version}.` });
  return single(await updatePosts(ctx, [{ ...found.content, id }]));
}
