import { inArray } from "drizzle-orm";
import { hasContent } from "../../../db/model/post-steps";
import type { Post } from "../../../db/model/posts";
import type { BulkRequestResult, LiveLink, RequestedPost } from "../../../db/model/reviews";
import { posts as table } from "../../../db/schema/posts";
import { reviewLinks } from "../../../db/schema/reviews";
import { answering, type Changes, join, mapAnswer } from "../../lib/changes";
import type { Ctx } from "../../lib/context";
import { isAmong } from "../../lib/database";
import { loadAll, only } from "../../lib/load";
import { conflict, invalid } from "../../lib/problems";
import { rowsStillAre } from "../../lib/rows";
import { posts } from "../../posts/posts";
import { updatePosts } from "../posts/save-posts";
import { ensureLinks, type StoredLink } from "./links";

type Skip = BulkRequestResult["skipped"][number];

function reasonToSkip(post: Post): Skip | undefined {
  const { id, name, status } = post;
  if (status === "approved" || status === "published")
    return { id, code: status, detail: `"${name}" is ${status} already.` };
  return hasContent(post) ? undefined : { id, code: "empty", detail: `"${name}" has no caption or media yet.` };
}

function readPostsAndLinks(ctx: Ctx, ids: readonly string[]): Promise<[Post[], StoredLink[]]> {
  const clientIds = ctx.db.select({ id: table.client_id }).from(table).where(isAmong(table.id, ids));
  return Promise.all([
    loadAll(ctx, posts, [...new Set(ids)]),
    ctx.read(ctx.db.select().from(reviewLinks).where(inArray(reviewLinks.client_id, clientIds))),
  ]);
}

async function sendToClient(ctx: Ctx, chosen: readonly Post[]): Promise<Changes<Post[]>> {
  if (!chosen.length) return answering([]);
  const changes = await updatePosts(
    ctx,
    chosen.map(({ id }) => ({ id, status: "awaiting_approval" })),
  );
  // An answer that has come in since they were read is not taken back.
  const guards = rowsStillAre(table, ["status", "client_id"], chosen).map((holds) => ({
    name: "posts_as_read",
    holds,
  }));
  return join(changes, { guards });
}

function clientOf({ client_id, client_name }: Post): { id: string; name: string } {
  return { id: client_id, name: client_name };
}

/** An approved post stays approved, so a request that is repeated late undoes nothing. */
export async function requestApproval(ctx: Ctx, id: string): Promise<Changes<RequestedPost>> {
  const [found, stored] = await readPostsAndLinks(ctx, [id]);
  const post = only(found);
  const skip = reasonToSkip(post);
  if (skip?.code === "published") throw conflict("post_published", skip.detail);
  if (skip?.code === "empty") throw invalid({ caption: "Write a caption or add media before you ask for approval." });
  const linking = await ensureLinks(ctx, [clientOf(post)], stored);
  const link = only(linking.answer.decode(undefined));
  const asking = skip ? answering([post]) : await sendToClient(ctx, [post]);
  return mapAnswer(join(asking, linking), (asked) => ({ ...only(asked), ...link }));
}

export async function requestApprovals(ctx: Ctx, ids: readonly string[]): Promise<Changes<BulkRequestResult>> {
  const [found, stored] = await readPostsAndLinks(ctx, ids);
  const chosen = found.filter((post) => !reasonToSkip(post));
  const clients = [...new Map(chosen.map((post) => [post.client_id, clientOf(post)])).values()];
  const result = mapAnswer(await ensureLinks(ctx, clients, stored), (links) => ({
    requested_ids: chosen.map(({ id }) => id),
    skipped: found.flatMap((post) => reasonToSkip(post) ?? []),
    links: clients.map(({ id, name }, index) => ({ client_id: id, client_name: name, ...(links[index] as LiveLink) })),
  }));
  return join(result, await sendToClient(ctx, chosen));
}
