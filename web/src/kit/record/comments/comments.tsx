import { Pencil, Trash } from "lucide-react";
import { type ReactElement, useRef } from "react";
import { flushSync } from "react-dom";
import type { Comment } from "../../../../../db/model/collaboration";
import { may } from "../../../../../db/model/permissions";
import { type CommentDraft, setCommentDraft, useCommentDraft } from "../../../data/comment-drafts";
import { addToFeed, changeInFeeds, deleteFromFeeds, pathOn, useFeed } from "../../../data/feeds";
import { ApiError, request } from "../../../data/http";
import { useMe } from "../../../data/me";
import { newId } from "../../../data/writes";
import { IconButton } from "../../../ui/button";
import { formatMoment } from "../../../ui/format";
import { Avatar } from "../../../ui/marks";
import { TimeAgo } from "../../../ui/time-ago";
import { FeedPlaceholder, ShowEarlier } from "../feed-parts";
import type { Subject } from "../subject";
import { CommentText } from "./comment-text";
import { Composer } from "./composer";

async function saveEdit({ id, entity }: Comment, draft: CommentDraft): Promise<void> {
  const body = { text: draft.text, expected: { text: draft.basis } };
  try {
    await changeInFeeds(entity, [id], {}, () => request("PATCH", `/comments/${id}`, body));
  } catch (error) {
    const current = error instanceof ApiError && error.problem.current?.text;
    if (typeof current !== "string") throw error;
    setCommentDraft(id, { ...draft, basis: current });
    throw new Error(`You have changed this comment elsewhere since, to “${current}”. Save again to replace that text.`);
  }
}

function CommentItem({ comment }: { comment: Comment }): ReactElement {
  const me = useMe();
  const { id, entity, text, user_id, edited_at } = comment;
  const author = comment.user_name ?? "A former member";
  const draft = useCommentDraft(id);
  const editButton = useRef<HTMLButtonElement>(null);
  const endEdit = (): void => {
    flushSync(() => setCommentDraft(id, undefined));
    if (document.activeElement === document.body) editButton.current?.focus();
  };
  return (
    <li className="group flex gap-2">
      <span className="flex h-control items-center">
        <Avatar name={author} isLarge />
      </span>
      <div className="min-w-0 grow">
        <div className="flex min-h-control items-center gap-1.5">
          <span className="truncate font-medium">{author}</span>
          <TimeAgo moment={comment.created_at} />
          {edited_at && (
            <span title={formatMoment(edited_at)} className="text-muted text-xs">
              (edited)
            </span>
          )}
          {!draft && (
            <span className="on-hover ml-auto flex">
              {user_id === me.id && (
                <IconButton
                  ref={editButton}
                  label="Edit comment"
                  icon={Pencil}
                  onPress={() => setCommentDraft(id, { text, basis: text })}
                />
              )}
              {(user_id === me.id || may(me, "others.delete")) && (
                <IconButton
                  label="Delete comment"
                  icon={Trash}
                  onPress={() => deleteFromFeeds(entity, "Comment", id)}
                />
              )}
            </span>
          )}
        </div>
        {draft ? (
          <Composer
            label="Your comment"
            submitLabel="Save comment"
            text={draft.text}
            onChange={(text) => setCommentDraft(id, { ...draft, text })}
            onSubmit={() => saveEdit(comment, draft).then(endEdit)}
            onCancel={endEdit}
          />
        ) : (
          <CommentText comment={comment} />
        )}
      </div>
    </li>
  );
}

function NewComment({ entity, record }: Subject): ReactElement {
  const draft = useCommentDraft(record.id);
  const send = async (): Promise<void> => {
    const path = pathOn(entity, record.id, "comments");
    addToFeed(entity, path, await request<Comment>("POST", path, draft));
    setCommentDraft(record.id, undefined);
  };
  return (
    <Composer
      label="Write a comment"
      submitLabel="Send comment"
      text={draft?.text ?? ""}
      onChange={(text) => setCommentDraft(record.id, text ? { id: newId(), text } : undefined)}
      onSubmit={send}
    />
  );
}

/** The oldest comes first, so that they read as a conversation. */
export function Comments({ entity, record }: Subject): ReactElement {
  const comments = useFeed<Comment>(entity, pathOn(entity, record.id, "comments"));
  return (
    <div className="flex flex-col gap-2.5 px-2">
      <FeedPlaceholder of={comments} name="comments" />
      <ShowEarlier of={comments} />
      <ol className="flex flex-col gap-2.5 empty:hidden">
        {comments.data?.toReversed().map((comment) => (
          <CommentItem key={comment.id} comment={comment} />
        ))}
      </ol>
      <NewComment entity={entity} record={record} />
    </div>
  );
}
