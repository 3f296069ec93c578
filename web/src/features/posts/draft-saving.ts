import { useEffect, useLayoutEffect } from "react";
import { mergeContent } from "../../../../db/model/post-merge";
import { contentOf } from "../../../../db/model/post-steps";
import type { Post, PostContent } from "../../../../db/model/posts";
import { storeRecords } from "../../data/cache";
import { ApiError, get, isPassing, messageOf, request } from "../../data/http";
import { inTurn } from "../../data/pending";
import { valuesOf } from "../../data/writes";
import { useStore } from "../../ui/store";
import { notify } from "../../ui/toast";
import { changedFields, type Draft, draftOf, rebased, waitsForWriter } from "./draft-state";

const pauseMs = 1200;
const retryMs = 5000;
const timers = new WeakMap<Draft, ReturnType<typeof setTimeout>>();
const onScreen = new WeakSet<Draft>();

function saveLater(draft: Draft, delayMs = pauseMs): void {
  clearTimeout(timers.get(draft));
  timers.set(draft, setTimeout(save, delayMs, draft));
}

/** Takes in what a colleague has saved meanwhile, and then tries again. */
async function send(draft: Draft, asksAgain: boolean): Promise<void> {
  const state = draft.get();
  const { post, content: sent, clashes } = state;
  const fields = changedFields(state);
  if (!fields.length || clashes.length || (waitsForWriter(post) && !asksAgain)) return;
  draft.set({ ...state, isSaving: true, sent });
  try {
    const body = { ...valuesOf(sent, fields), expected: valuesOf(post, [...fields, "status"]) };
    const saved = await request<Post>("POST", `/posts/${post.id}/autosave`, body);
    draft.set((now) => ({ ...rebased(now, saved, sent), sent: undefined, failure: undefined }));
    storeRecords("post", [saved]);
  } catch (error) {
    const isStale = error instanceof ApiError && error.problem.code === "edit_conflict";
    const fresh = isStale && (await get<Post>(`/posts/${post.id}`).catch(() => undefined));
    if (fresh) {
      draft.set((now) => rebased(now, fresh));
      storeRecords("post", [fresh]);
      return await send(draft, asksAgain);
    }
    draft.set((now) => ({ ...now, failure: messageOf(error) }));
    if (isPassing(error) || isStale) saveLater(draft, retryMs);
    if (!onScreen.has(draft) && !state.failure)
      notify.error(`Failed to save “${post.name}”`, { description: messageOf(error) });
  } finally {
    draft.set((now) => ({ ...now, isSaving: false }));
  }
}

export function save(draft: Draft, { asksAgain = false } = {}): Promise<void> {
  clearTimeout(timers.get(draft));
  return inTurn(() => send(draft, asksAgain));
}

export function edit(draft: Draft, change: (content: PostContent) => PostContent): void {
  draft.set((state) => ({ ...state, content: change(state.content) }));
  saveLater(draft);
}

/** For what takes something away. Undo brings back the fields that it changed. */
export function editUndoably(draft: Draft, message: string, change: (content: PostContent) => PostContent): void {
  const before = draft.get().content;
  const after = change(before);
  edit(draft, () => after);
  notify.undoable(message, () => edit(draft, (now) => mergeContent(after, before, now).merged));
}

export function discardChanges(draft: Draft): void {
  draft.set((state) => ({ ...state, clashes: [], failure: undefined }));
  editUndoably(draft, "Changes discarded", () => contentOf(draft.get().post));
}

async function leave(draft: Draft): Promise<void> {
  onScreen.delete(draft);
  await save(draft);
  const state = draft.get();
  if (onScreen.has(draft) || state.failure || !changedFields(state).length) return;
  notify.error(`Your changes to “${state.post.name}” are not saved yet`, {
    description: "They are kept in this browser. Open the post to save or discard them.",
  });
}

/** The editor's state for this post, kept in step with what the server tells of it. */
export function usePostDraft(post: Post): Draft {
  const draft = draftOf(post);
  const { isSaving } = useStore(draft);
  useLayoutEffect(() => {
    if (isSaving || post.updated_at <= draft.get().post.updated_at) return;
    draft.set((state) => rebased(state, post));
    saveLater(draft);
  }, [draft, post, isSaving]);
  useEffect(() => {
    onScreen.add(draft);
    saveLater(draft);
    return () => void leave(draft);
  }, [draft]);
  return draft;
}
