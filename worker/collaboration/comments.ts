import { and, eq, getTableColumns, sql } from "drizzle-orm";
import type { Comment, CommentPatch, NewComment } from "../../db/model/collaboration";
import type { EntityName } from "../../db/model/entities";
import type { Page } from "../../db/model/fields";
import type { FieldChanges } from "../../db/model/history";
import { findMentions, type Mention, withPlainMentions } from "../../db/model/mentions";
import { comments } from "../../db/schema/collaboration";
import { users } from "../../db/schema/people";
import { answering, type Changes, type Effects, join, type Notice, type Subject } from "../lib/changes";
import type { Ctx, SignedInCtx } from "../lib/context";
import { newId } from "../lib/drafts";
import { follow } from "../lib/followers";
import { conflict, forbidden, notFound } from "../lib/problems";
import { insertRows } from "../lib/rows";
import { newestFirst, type Paging } from "../lib/sequence";
import { admitSubject, loadSubject, personName, subjectGuards, subjectOfRow } from "../lib/subjects";
import { touchDeals } from "../lib/touch-deals";
import { type Attached, attachmentOn, isOn, refuseTakenId, setDeleted } from "./attachments";
import { readFollowers } from "./following";

const selection = { ...getTableColumns(comments), user_name: personName("user_name", comments.user_id) };
const excerptLength = 300;

/** History names the comment but holds none of its text, so a deleted one is gone from there too. */
function factsOf({ id }: Comment): FieldChanges {
  return { comment_id: { from: null, to: id } };
}

export async function listComments(ctx: Ctx, entity: EntityName, id: string, query: Paging): Promise<Page<Comment>> {
  const page = newestFirst(comments.sequence, query);
  const where = and(isOn(comments, entity, id), page.where);
  const [, rows] = await Promise.all([
    loadSubject(ctx, entity, id),
    ctx.read(ctx.db.select(selection).from(comments).where(where).orderBy(page.order).limit(page.limit)),
  ]);
  return page.of(rows);
}

async function loadComment(ctx: Ctx, id: string): Promise<Attached<Comment>> {
  const [row] = await ctx.read(
    ctx.db
      .select({ ...selection, subject: subjectOfRow(comments) })
      .from(comments)
      .where(eq(comments.id, id)),
  );
  if (!row) throw notFound("comment");
  return { row, subject: admitSubject(ctx, row.subject, "comment") };
}

async function readMentions(ctx: Ctx, text: string): Promise<Mention[]> {
  if (!text.includes("@")) return [];
  const { id, name, email, status } = users;
  return findMentions(text, await ctx.read(ctx.db.select({ id, name, email }).from(users).where(eq(status, "active"))));
}

/** A notification is plain text, so the commonest marks and the blank lines are left out. */
function excerptOf(markdown: string): string {
  const plain = withPlainMentions(markdown)
    .replace(/(\*\*|~~|`)([^*~`\n]+)\1/g, "$2")
    .replace(/\n{2,}/g, "\n");
  const characters = [...plain.trim()];
  return characters.slice(0, excerptLength).join("") + (characters.length > excerptLength ? "…" : "");
}

/** The author and the newly mentioned follow the record. Those, and its followers, are told once each. */
function involve(
  ctx: SignedInCtx,
  about: Subject,
  comment: Comment,
  mentioned: Mention[],
  followerIds: string[],
): Effects {
  const message = excerptOf(comment.text);
  const tell = (userIds: string[], kind: string, did: string): Notice[] =>
    userIds
      .filter((user_id) => user_id !== ctx.actor.id)
      .map((user_id) => ({
        user_id,
        about,
        message,
        key: `${kind}:${comment.id}`,
        category: "team",
        title: `${ctx.actor.name} ${did} on "${about.name}"`,
      }));
  const mentionedIds = mentioned.map(({ user_id }) => user_id);
  const joining = comment.edited_at ? mentionedIds : [ctx.actor.id, ...mentionedIds];
  return {
    guards: subjectGuards(about),
    statements: follow(
      ctx,
      joining.map((user_id) => ({ entity: about.entity, record_id: about.id, user_id })),
    ),
    notices: [
      ...tell(mentionedIds, "mention", "mentioned you"),
      ...tell(
        followerIds.filter((id) => !mentionedIds.includes(id)),
        "comment",
        "commented",
      ),
    ],
  };
}

export async function addComment(
  ctx: SignedInCtx,
  entity: EntityName,
  recordId: string,
  { id = newId(), text }: NewComment,
): Promise<Changes<Comment>> {
  const [subject, [earlier], mentions, followers] = await Promise.all([
    loadSubject(ctx, entity, recordId),
    ctx.read(ctx.db.select(selection).from(comments).where(eq(comments.id, id))),
    readMentions(ctx, text),
    readFollowers(ctx, entity, recordId),
  ]);
  if (earlier) {
    refuseTakenId(ctx, earlier, subject);
    return answering(earlier);
  }
  const comment: Comment = { ...attachmentOn(ctx, subject), id, text, mentions, edited_at: null };
  return join(
    answering(comment, {
      statements: [...insertRows(ctx, comments, [comment]), ...touchDeals(ctx, entity === "deal" ? [recordId] : [])],
      occurrences: [{ subject, action: "commented", changes: factsOf(comment) }],
    }),
    involve(
      ctx,
      subject,
      comment,
      mentions,
      followers.map((person) => person.id),
    ),
  );
}

export async function editComment(
  ctx: SignedInCtx,
  id: string,
  { text, expected }: CommentPatch,
): Promise<Changes<Comment>> {
  const [{ row, subject }, mentions] = await Promise.all([loadComment(ctx, id), readMentions(ctx, text)]);
  if (row.deleted_at) throw notFound("comment");
  if (row.user_id !== ctx.actor.id) throw forbidden("Only its author can edit a comment.");
  if (text === row.text) return answering(row);
  if (expected && expected.text !== row.text) {
    const detail = "This comment has been changed in the meantime.";
    throw conflict("edit_conflict", detail, { fields: { text: detail }, current: { text: row.text } });
  }
  const values = { text, mentions, edited_at: ctx.now };
  const comment = { ...row, ...values };
  const added = mentions.filter(({ user_id }) => !row.mentions.some((earlier) => earlier.user_id === user_id));
  const unchanged = sql`exists (select 1 from ${comments}
    where ${comments.id} = ${id} and ${comments.text} = ${row.text} and ${comments.deleted_at} is null)`;
  return join(
    answering(comment, {
      guards: [{ name: "comment_unchanged", holds: unchanged }],
      statements: [ctx.db.update(comments).set(values).where(eq(comments.id, id))],
      occurrences: [{ subject, action: "comment_edited", changes: factsOf(comment) }],
    }),
    involve(ctx, subject, comment, added, []),
  );
}

export async function setCommentDeleted(ctx: Ctx, id: string, isDeleted: boolean): Promise<Changes<Comment>> {
  const comment = await loadComment(ctx, id);
  return setDeleted(ctx, { table: comments, label: "comment", facts: factsOf(comment.row) }, comment, isDeleted);
}
