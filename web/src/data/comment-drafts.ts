// Comments that are not sent yet. They are kept in the browser, so a closed panel, a cut network or a reload loses none.
import { useMemo, useSyncExternalStore } from "react";
import { createStore } from "../ui/store";
import { signedInUserId } from "./auth";

export interface CommentDraft {
  text: string;
  /** Of a new comment, so that sending the same text again cannot make a second one. */
  id?: string;
  /** Of an edit: the text that it began from. */
  basis?: string;
}

const prefix = "revel-comment";
const writes = createStore(0);
/** What the browser had no room to store. */
const unstored = new Map<string, string>();
const tellReaders = (): void => writes.set((count) => count + 1);

addEventListener("storage", tellReaders);

/** What is stored under such a key is forgotten on signing out. */
export function draftKeyOf(subjectId: string): string {
  return `${prefix} ${signedInUserId.get()} ${subjectId}`;
}

/** `subjectId` is that of the record for a new comment, and of the comment for an edit. */
export function useCommentDraft(subjectId: string): CommentDraft | undefined {
  const key = draftKeyOf(subjectId);
  const stored = useSyncExternalStore(writes.subscribe, () => unstored.get(key) ?? localStorage.getItem(key));
  return useMemo(() => (stored ? JSON.parse(stored) : undefined), [stored]);
}

export function setCommentDraft(subjectId: string, draft: CommentDraft | undefined): void {
  const key = draftKeyOf(subjectId);
  unstored.delete(key);
  try {
    if (draft) localStorage.setItem(key, JSON.stringify(draft));
    else localStorage.removeItem(key);
  } catch {
    unstored.set(key, JSON.stringify(draft));
  }
  tellReaders();
}

export function forgetCommentDrafts(): void {
  for (const key of Object.keys(localStorage)) if (key.startsWith(draftKeyOf(""))) localStorage.removeItem(key);
  unstored.clear();
}
