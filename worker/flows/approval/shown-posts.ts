// All that a link shows. Its page, its media and its answers go by this one rule.
import { and, desc, eq, gt, inArray, isNull, type SQL, sql } from "drizzle-orm";
import { contentOf } from "../../../db/model/post-steps";
import { reviewLimits } from "../../../db/model/review-limits";
import { decisions, type Review, type ReviewPost } from "../../../db/model/reviews";
import { files } from "../../../db/schema/collaboration";
import { posts, postVersions } from "../../../db/schema/posts";
import { reviewMessages as messages } from "../../../db/schema/reviews";
import { serveFile } from "../../collaboration/serve-file";
import { secondsFromNow } from "../../lib/context";
import { notFound } from "../../lib/problems";
import { countWaiting } from "./links";
import type { OpenLink } from "./open-link";

const lastDecision = sql`(select max(decision.sequence) from ${messages} as decision
  where decision.post_id = ${posts.id} and decision.kind in ${[...decisions]})`;

/**
 * The posts that wait, as they are now, and those that the client has answered, as they were then.
 * So what the team writes after a request for changes stays unseen until it asks again.
 */
export async function readShownPosts({ ctx, client }: OpenLink, which?: SQL): Promise<ReviewPost[]> {
  const { db, read } = ctx;
  const isTheirs = and(eq(posts.client_id, client.id), isNull(posts.deleted_at), which);
  const waitingIds = db
    .select({ id: posts.id })
    .from(posts)
    .where(and(isTheirs, eq(posts.status, "awaiting_approval")))
    .orderBy(posts.publish_key, posts.id)
    .limit(reviewLimits.waitingShown);
  const answeredIds = db
    .select({ id: posts.id })
    .from(messages)
    .innerJoin(posts, eq(posts.id, messages.post_id))
    .where(
      and(
        eq(messages.client_id, client.id),
        gt(messages.created_at, secondsFromNow(ctx, -reviewLimits.answeredDays * 86_400)),
        eq(messages.sequence, lastDecision),
        isTheirs,
        inArray(posts.status, ["changes_requested", "approved", "published"]),
      ),
    )
    .orderBy(desc(messages.sequence))
    .limit(reviewLimits.answeredShown);

  const [waiting, answered, ...said] = await Promise.all([
    read(db.select().from(posts).where(inArray(posts.id, waitingIds)).orderBy(posts.publish_key, posts.id)),
    read(
      db
        .select({
          id: posts.id,
          publish_at: posts.publish_at,
          state: messages.kind,
          version: messages.version,
          content: postVersions.content,
        })
        .from(posts)
        .innerJoin(messages, eq(messages.sequence, lastDecision))
        .innerJoin(postVersions, and(eq(postVersions.post_id, posts.id), eq(postVersions.version, messages.version)))
        .where(inArray(posts.id, answeredIds))
        .orderBy(desc(messages.sequence)),
    ),
    ...[waitingIds, answeredIds].map((ids) =>
      read(db.select().from(messages).where(inArray(messages.post_id, ids)).orderBy(messages.sequence)),
    ),
  ]);
  const messagesOf = Map.groupBy(said.flat(), ({ post_id }) => post_id);
  return [...waiting.map((post) => ({ ...post, state: "waiting", content: contentOf(post) })), ...answered].map(
    ({ id, state, version, content, publish_at }) => ({
      id,
      state: state as ReviewPost["state"],
      version,
      content,
      publish_at,
      messages: messagesOf.get(id) ?? [],
    }),
  );
}

export async function readReview(link: OpenLink): Promise<Review> {
  const { ctx, client, expires_at } = link;
  const [shown, waiting_count] = await Promise.all([readShownPosts(link), countWaiting(ctx, client.id)]);
  return {
    agency_name: ctx.workspace.name,
    logo_id: ctx.workspace.logo_id,
    client_name: client.name,
    time_zone: client.time_zone ?? ctx.workspace.time_zone,
    expires_at,
    waiting_count,
    posts: shown,
  };
}

export async function serveShownMedia(link: OpenLink, fileId: string, request: Request): Promise<Response> {
  const { ctx } = link;
  const isThisFile = and(eq(files.id, fileId), isNull(files.deleted_at));
  const [[file], [post]] = await Promise.all([
    ctx.read(ctx.db.select().from(files).where(isThisFile)),
    readShownPosts(link, eq(posts.id, ctx.db.select({ id: files.record_id }).from(files).where(isThisFile))),
  ]);
  if (!file || !post?.content.media.some(({ file_id }) => file_id === fileId)) throw notFound("file");
  // The name that it was uploaded under is the team's own.
  return serveFile(ctx, { ...file, name: file.content_type.replace("/", ".") }, request, false);
}
