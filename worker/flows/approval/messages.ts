// What a client and the team say to each other about a post, as the team reads and writes it.
import { and, eq } from "drizzle-orm";
import { can } from "../../../db/model/permissions";
import type { Post } from "../../../db/model/posts";
import type { NewReply, ReviewMessage, StaffReviewMessage } from "../../../db/model/reviews";
import { reviewMessages as messages } from "../../../db/schema/reviews";
import { answering, type Changes, type Effects, type Subject } from "../../lib/changes";
import type { Ctx, SignedInCtx } from "../../lib/context";
import { newId } from "../../lib/drafts";
import { load } from "../../lib/load";
import { conflict, forbidden, notFound } from "../../lib/problems";
import { idTaken } from "../../lib/records";
import { insertRows } from "../../lib/rows";
import { loadSubject } from "../../lib/subjects";
import { posts } from "../../posts/posts";

type PostRef = Pick<Post, "id" | "name" | "client_id">;

const actions: Record<ReviewMessage["kind"], string> = {
  approval: "client_approved",
  change_request: "client_asked_for_changes",
  comment: "client_commented",
  reply: "replied_to_client",
};

/** The message, and its line in the post's history. */
export function addMessage(ctx: Ctx, { id, name, client_id }: PostRef, message: ReviewMessage): Effects {
  const subject: Subject = { entity: "post", id, name, client_id, project_id: null };
  const detail = `version ${message.version}${message.text && `: “${message.text}”`}`;
  return {
    statements: insertRows(ctx, messages, [{ ...message, post_id: id, client_id, user_id: ctx.actor.id }]),
    occurrences: [{ subject, action: actions[message.kind], changes: { detail: { from: null, to: detail } } }],
  };
}

export async function listMessages(ctx: Ctx, postId: string): Promise<StaffReviewMessage[]> {
  const [, rows] = await Promise.all([
    loadSubject(ctx, "post", postId),
    ctx.read(ctx.db.select().from(messages).where(eq(messages.post_id, postId)).orderBy(messages.sequence)),
  ]);
  return rows;
}

export async function reply(
  ctx: SignedInCtx,
  postId: string,
  { id = newId(), text }: NewReply,
): Promise<Changes<StaffReviewMessage>> {
  const [post, [earlier]] = await Promise.all([
    load(ctx, posts, postId),
    ctx.read(ctx.db.select().from(messages).where(eq(messages.id, id))),
  ]);
  if (earlier && earlier.post_id !== postId) throw idTaken();
  if (earlier) return answering(earlier);
  // Until then it can still move to another client.
  if (!post.approval_requested_at) throw conflict("not_requested", "Ask for approval before you write to the client.");
  const { name: author_name, id: user_id } = ctx.actor;
  const message = {
    id,
    kind: "reply" as const,
    version: post.version,
    author_name,
    user_id,
    text,
    created_at: ctx.now,
  };
  return answering(message, addMessage(ctx, post, message));
}

/** What the client said stays. */
export async function deleteReply(ctx: Ctx, id: string): Promise<Changes<undefined>> {
  const isThisReply = and(eq(messages.id, id), eq(messages.kind, "reply"));
  const [message] = await ctx.read(ctx.db.select().from(messages).where(isThisReply));
  if (!message) throw notFound("reply");
  const subject = await loadSubject(ctx, "post", message.post_id);
  if (!can(ctx.actor, "delete", "post", message)) throw forbidden("Only its author or a manager can delete a reply.");
  return answering(undefined, {
    statements: [ctx.db.delete(messages).where(isThisReply)],
    occurrences: [{ subject, action: "reply_deleted" }],
  });
}
