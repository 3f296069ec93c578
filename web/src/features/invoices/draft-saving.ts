// A draft saves itself, once the typing pauses.
import { useEffect, useLayoutEffect } from "react";
import type { Invoice } from "../../../../db/model/invoices";
import { storeRecords } from "../../data/cache";
import { ApiError, get, isPassing, messageOf, request } from "../../data/http";
import { inTurn, type Values } from "../../data/pending";
import { valuesOf } from "../../data/writes";
import { notify } from "../../ui/toast";
import {
  atRest,
  type Draft,
  type DraftState,
  draftOf,
  forgetDraft,
  hasChanges,
  rebased,
  typingProblem,
  withSheet,
} from "./draft-state";
import { changesOf, type Sheet, type SheetLine, withoutBlanks } from "./sheet";

const pauseMs = 1000;
const retryMs = 5000;
const timers = new WeakMap<Draft, ReturnType<typeof setTimeout>>();
const onScreen = new WeakSet<Draft>();

function saveLater(draft: Draft, delayMs = pauseMs): void {
  clearTimeout(timers.get(draft));
  timers.set(
    draft,
    setTimeout(() => save(draft), delayMs),
  );
}

function patch({ basis }: DraftState, values: Values): Promise<Invoice> {
  const expected = valuesOf(basis, ["currency", ...Object.keys(values)]);
  return request<Invoice>("PATCH", `/invoices/${basis.id}`, { ...values, expected });
}

/** The input that an error names, where the server counts the lines that were sent. */
function inputAt(path: string | undefined, lines: readonly SheetLine[]): string | undefined {
  const [field, index, part] = path?.split(".") ?? [];
  const line = field === "lines" ? lines[Number(index)] : undefined;
  return line ? `${line.id}.${part}` : field;
}

export function showFailure(draft: Draft, error: unknown, sent = withoutBlanks(draft.get().sheet)): void {
  const [path] = Object.keys((error instanceof ApiError && error.problem.fields) || {});
  const failure = { message: messageOf(error), at: inputAt(path, sent.lines), isPassing: isPassing(error) };
  draft.set((state) => ({ ...state, failure }));
}

async function send(draft: Draft): Promise<void> {
  const before = draft.get();
  if (before.clash || !hasChanges(before)) return;
  const { id, name } = before.basis;
  const sent = withoutBlanks(before.sheet);
  draft.set({ ...before, isSaving: true });
  try {
    const saved = await patch(before, changesOf(before.basis, sent));
    draft.set((state) => ({ ...rebased(state, saved, sent), failure: undefined }));
    storeRecords("invoice", [saved]);
  } catch (error) {
    const { status, problem } = error instanceof ApiError ? error : new ApiError(0, {});
    const fresh = problem.code === "edit_conflict" && (await get<Invoice>(`/invoices/${id}`).catch(() => undefined));
    if (fresh) {
      draft.set((state) => rebased(state, fresh));
      storeRecords("invoice", [fresh]);
      return await send(draft);
    }
    showFailure(draft, error, sent);
    if (isPassing(error)) saveLater(draft, retryMs);
    const isGone = status === 404 || problem.code === "invoice_issued";
    if (isGone) forgetDraft(id);
    const isNews = status !== 404 && before.failure?.message !== messageOf(error);
    if (isNews && (isGone || !onScreen.has(draft)))
      notify.error(`Failed to save “${name}”`, { description: messageOf(error) });
  } finally {
    draft.set((state) => ({ ...state, isSaving: false }));
  }
}

export function save(draft: Draft): Promise<void> {
  clearTimeout(timers.get(draft));
  return inTurn(() => send(draft));
}

/** The stored draft, with all that the editor shows. Throws if something could not be saved. */
export async function savedDraft(draft: Draft): Promise<Invoice> {
  await save(draft);
  const state = draft.get();
  if (state.clash) throw new Error("Someone else has changed this draft too. Choose what to keep first.");
  const problem =
    typingProblem(state) ?? (hasChanges(state) ? (state.failure?.message ?? "Still saving. Try again.") : "");
  if (problem) throw new Error(problem);
  return state.basis;
}

export function edit(draft: Draft, values: Partial<Sheet>): void {
  draft.set((state) => ({
    ...withSheet(state, values),
    failure: state.failure?.isPassing ? state.failure : undefined,
  }));
  saveLater(draft);
}

/** For a change from which others follow, such as of the client. If it is refused, the draft stays as it was. */
export async function changeNow(draft: Draft, valuesFor: (stored: Invoice) => Values): Promise<void> {
  const values = valuesFor(await savedDraft(draft));
  const saved = await inTurn(() => patch(draft.get(), values));
  draft.set((state) => {
    const next = rebased(state, saved);
    return { ...next, sheet: { ...next.sheet, lines: withoutBlanks(next.sheet).lines }, clash: undefined };
  });
  storeRecords("invoice", [saved]);
}

/** The editor's state for this draft, kept in step with what the server tells of it. */
export function useDraft(invoice: Invoice): Draft {
  const draft = draftOf(invoice);
  useLayoutEffect(() => {
    const { basis, isSaving } = draft.get();
    // During a save, its answer is the newer version.
    if (!isSaving && invoice.updated_at > basis.updated_at) draft.set((state) => rebased(state, invoice));
  }, [draft, invoice]);
  useEffect(() => {
    onScreen.add(draft);
    saveLater(draft);
    return () => {
      onScreen.delete(draft);
      draft.set(atRest);
      void save(draft);
    };
  }, [draft]);
  return draft;
}
