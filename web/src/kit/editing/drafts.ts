// What people are typing in place. It lives outside the editors, so that neither a refetch,
// nor a row scrolling away, nor a closed panel can take it from them.
import { useSyncExternalStore } from "react";
import type { BaseRecord } from "../../../../db/model/fields";
import { signedInUserId } from "../../data/auth";
import { isPassing, messageOf } from "../../data/http";
import { notifyFailure } from "../../data/messages";
import { createStore } from "../../ui/store";
import { notify } from "../../ui/toast";
import type { RecordKind, Typing } from "../fields/field";
import { changedValues, saveEdits } from "./save";

export interface Draft {
  text: string;
  initialText: string;
  /** The record when the typing began. */
  basis: BaseRecord;
  /** Why the last try to save it failed. */
  error?: string;
}

const drafts = createStore<Partial<Record<string, Draft>>>({});

signedInUserId.subscribe(() => signedInUserId.get() || drafts.set({}));
addEventListener("beforeunload", (event) => {
  if (Object.values(drafts.get()).some((draft) => draft && draft.text !== draft.initialText)) event.preventDefault();
});

export function useDraft(key: string): Draft | undefined {
  return useSyncExternalStore(drafts.subscribe, () => drafts.get()[key]);
}

export function setDraft(key: string, draft: Draft | undefined): void {
  drafts.set((all) => ({ ...all, [key]: draft }));
}

/** A long text is too much to lose to one slip of the finger, so discarding it offers Undo. */
export function discardDraft(key: string, typing: Typing): void {
  const draft = drafts.get()[key];
  setDraft(key, undefined);
  if (draft && typing.isMultiline && draft.text !== draft.initialText)
    notify.undoable("Edit discarded", () => setDraft(key, draft));
}

/** Closes the editor at once, and opens it again with the text if that cannot be saved. */
export async function saveDraft(key: string, kind: RecordKind, typing: Typing): Promise<void> {
  const draft = drafts.get()[key];
  if (!draft) return;
  let isSent = false;
  try {
    const values = changedValues(draft.basis, typing.parse(draft.text, draft.basis));
    setDraft(key, undefined);
    isSent = true;
    if (Object.keys(values).length) await saveEdits(kind, [{ record: draft.basis, values }]);
  } catch (error) {
    setDraft(key, { ...draft, error: messageOf(error) });
    const retry = { label: "Retry", onClick: () => saveDraft(key, kind, typing) };
    if (isSent) notifyFailure(kind.entity, "update", error, { action: isPassing(error) ? retry : undefined });
  }
}
