// What is being written. It lives outside the editor, and in the browser's storage until the server has it.
import { mergeContent, type TextPlace } from "../../../../db/model/post-merge";
import { contentFields, contentOf, isShownToClient } from "../../../../db/model/post-steps";
import type { Post, PostContent } from "../../../../db/model/posts";
import { isSame } from "../../../../db/model/values";
import { signedInUserId } from "../../data/auth";
import { draftKeyOf } from "../../data/comment-drafts";
import { createStore, type Store } from "../../ui/store";

export interface DraftState {
  /** The newest that the server has told. */
  post: Post;
  content: PostContent;
  /** Texts that a colleague changed too. Nothing is saved until each is settled. */
  clashes: TextPlace[];
  /** A save whose answer has not come. If the post turns up like this, that was no colleague. */
  sent?: PostContent;
  isSaving?: boolean;
  failure?: string;
}

export type Draft = Store<DraftState>;

const drafts = new Map<string, Draft>();

export function changedFields({ post, content }: DraftState): (keyof PostContent)[] {
  return contentFields.filter((field) => !isSame(post[field], content[field]));
}

/** A stray key must not take an approval back, nor show a client half a sentence. */
export function waitsForWriter({ status }: Post): boolean {
  return isShownToClient(status) || status === "published";
}

signedInUserId.subscribe(() => signedInUserId.get() || drafts.clear());
addEventListener("beforeunload", (event) => {
  if ([...drafts.values()].some((draft) => changedFields(draft.get()).length)) event.preventDefault();
});

export function rebased(state: DraftState, post: Post, base: PostContent = state.post): DraftState {
  const isOwnSave = state.sent && isSame(state.sent, contentOf(post));
  const { merged, clashes } = mergeContent(isOwnSave ? post : base, state.content, post);
  const earlier = state.clashes.filter((place) => !clashes.some((clash) => isSame(clash, place)));
  return { ...state, post, content: merged, clashes: [...earlier, ...clashes] };
}

function keep(key: string, state: DraftState): void {
  const { post, content, clashes, sent } = state;
  try {
    if (changedFields(state).length) localStorage.setItem(key, JSON.stringify({ post, content, clashes, sent }));
    else localStorage.removeItem(key);
  } catch {
    // Without room, it lasts as long as the page, which asks before it closes.
  }
}

export function draftOf(post: Post): Draft {
  const known = drafts.get(post.id);
  if (known) return known;
  const key = draftKeyOf(`post ${post.id}`);
  const kept: DraftState | null = JSON.parse(localStorage.getItem(key) ?? "null");
  const draft = createStore<DraftState>(kept ?? { post, content: contentOf(post), clashes: [] });
  draft.subscribe(() => drafts.get(post.id) === draft && keep(key, draft.get()));
  drafts.set(post.id, draft);
  return draft;
}
