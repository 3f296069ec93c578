// A client's approval, request for changes or comment.
import { and, eq, gt, isNull, sql } from "drizzle-orm";
import { reviewLimits } from "../../../db/model/review-limits";
import type { Answer, ReviewMessage, ReviewPost } from "../../../db/model/reviews";
import { posts as table } from "../../../db/schema/posts";
import { reviewMessages as messages } from "../../../db/schema/reviews";
import { answering, type Changes, type Guard, join, type Notice } from "../../lib/changes";
import { commit } from "../../lib/commit";
import { secondsFromNow } from "../../lib/context";
import { newId } from "../../lib/drafts";
import { conflict, Problem } from "../../lib/problems";
import { rowsStillAre } from "../../lib/rows";
import { updatePosts } from "../posts/save-posts";
import { addMessage } from "./messages";
import type { OpenLink } from "./open-link";
import { readShownPosts } from "./shown-posts";

type StoredPost = typeof table.$inferSelect;

const outcomes = {
  approval: { status: "approved", did: "approved", type: "success" },
  change_request: { status: "changes_requested", did: "asked for changes to", type: "warning" },
  comment: { status: undefined, did: "commented on", type: "info" },
} as const;

/** What the answer still adds. A decision that has been made already leaves only its comment, if that is new. */
function newsIn({ state, version, messages: said }: ReviewPost, answer: Answer): Answer["kind"] | undefined {
  if (answer.version !== version)
    throw conflict("version_changed", "This post has changed since you opened it. Look at it again, then answer.");
  if (answer.kind !== "comment" && state === "waiting") return answer.kind;
  if (answer.kind !== "comment" && state !== "waiting" && state !== answer.kind) {
    const who = said.findLast(({ kind }) => kind === state)?.author_name;
    throw conflict("already_answered", `${who} has already ${outcomes[state].did} this post. You can add a comment.`);
  }
  const last = said.findLast(({ kind, author_name }) => kind !== "reply" && author_name === answer.name);
  if (!answer.text || (last?.version === version && last.text === answer.text)) return undefined;
  if (said.filter(({ kind }) => kind === "comment").length >= reviewLimits.commentsPerPost)
    throw conflict("too_many_comments", "This post can take no more comments. Write to the team directly.");
  return "comment";
}

function guardsFor({ ctx, client, guard }: OpenLink, post: StoredPost, shown: ReviewPost): Guard[] {
  const isOfThisHour = and(
    eq(messages.client_id, client.id),
    gt(messages.created_at, secondsFromNow(ctx, -3600)),
    isNull(messages.user_id),
  );
  const tooMany = "Many answers have come through this link in the last hour. Try again in a while.";
  return [
    guard,
    ...rowsStillAre(table, ["version", "status", "deleted_at"], [post]).map((holds) => ({
      name: "post_as_seen",
      holds,
    })),
    {
      name: "nothing_said_since",
      holds: sql`(select count(*) from ${messages} where ${eq(messages.post_id, post.id)}) = ${shown.messages.length}`,
    },
    {
      name: "answers_within_limit",
      holds: sql`(select count(*) from ${messages} where ${isOfThisHour}) < ${reviewLimits.answersPerHour}`,
      problem: new Problem(429, "too_many_answers", tooMany, { retryAfterSeconds: 600 }),
    },
  ];
}

function noticesOf({ client }: OpenLink, post: StoredPost, kind: Answer["kind"], message: ReviewMessage): Notice[] {
  const user_id = post.owner_id ?? client.owner_id ?? post.user_id;
  if (!user_id) return [];
  const { did, type } = outcomes[kind];
  return [
    {
      user_id,
      key: `review:${message.id}`,
      category: "team",
      type,
      title: `${message.author_name} of ${client.name} ${did} "${post.name}"`,
      message: message.text || "It is ready to be published.",
      about: { entity: "post", id: post.id, client_id: client.id },
    },
  ];
}

async function recordAnswer(link: OpenLink, answer: Answer): Promise<Changes<ReviewPost>> {
  const { ctx } = link;
  const isThisPost = eq(table.id, answer.post_id);
  const [[shown], [post]] = await Promise.all([
    readShownPosts(link, isThisPost),
    ctx.read(ctx.db.select().from(table).where(isThisPost)),
  ]);
  if (!shown || !post)
    throw new Problem(404, "not_waiting", "The team has taken this post back. It needs no answer now.");
  const kind = newsIn(shown, answer);
  if (!kind) return answering(shown);

  const { version, name: author_name, text } = answer;
  const message = { id: newId(), kind, version, author_name, text, created_at: ctx.now };
  const { status } = outcomes[kind];
  const state = kind === "comment" ? shown.state : kind;
  return join(
    answering({ ...shown, state, messages: [...shown.messages, message] }, { guards: guardsFor(link, post, shown) }),
    status ? await updatePosts(ctx, [{ id: post.id, status }]) : {},
    addMessage(ctx, post, message),
    { notices: noticesOf(link, post, kind, message) },
  );
}

export function answerPost(link: OpenLink, answer: Answer): Promise<ReviewPost> {
  // Marked, so that nobody can pass for a colleague.
  const ctx = { ...link.ctx, guestName: `${answer.name} (client)` };
  return commit(ctx, () => recordAnswer({ ...link, ctx }, answer));
}
