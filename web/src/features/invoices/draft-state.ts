// What is being typed into a draft. It lives outside the editor, and in the tab's storage until the server has it.
import type { Invoice } from "../../../../db/model/invoices";
import { signedInUserId } from "../../data/auth";
import { createStore, type Store } from "../../ui/store";
import { changesOf, merge, type Sheet, sheetOf } from "./sheet";

export interface Typed {
  text: string;
  /** Why the text could not be read. The sheet then holds the last value that could. */
  problem?: string;
  /** The person has moved on, so the problem is shown. */
  isLeft?: boolean;
}

export interface DraftState {
  /** The draft as the server last told of it. */
  basis: Invoice;
  sheet: Sheet;
  /** By field, or by a line's id and field: the input that is in use, and those with a problem. */
  typed: Partial<Record<string, Typed>>;
  /** Saving waits until the person has chosen. `base` is what both sides began from. */
  clash?: { base: Sheet; names: string[] };
  /** Why the last save was refused, and at which input. */
  failure?: { message: string; at?: string; isPassing?: boolean };
  isSaving?: boolean;
}

export type Draft = Store<DraftState>;

export function hasChanges({ basis, sheet }: DraftState): boolean {
  return Object.keys(changesOf(basis, sheet)).length > 0;
}

export function typingProblem({ typed }: DraftState): string | undefined {
  return Object.values(typed).find((input) => input?.problem)?.problem;
}

function isUnsaved(state: DraftState): boolean {
  return hasChanges(state) || Boolean(typingProblem(state));
}

/** As if every input had been left. */
export function atRest(state: DraftState): DraftState {
  const wrong = Object.entries(state.typed).flatMap(([at, input]) =>
    input?.problem ? [[at, { ...input, isLeft: true }]] : [],
  );
  return { ...state, typed: Object.fromEntries(wrong) };
}

const drafts = new Map<string, Draft>();
const storageKey = (id: string): string => `revel-invoice-draft ${signedInUserId.get()} ${id}`;

signedInUserId.subscribe(() => signedInUserId.get() || drafts.clear());
addEventListener("beforeunload", (event) => {
  if ([...drafts.values()].some((draft) => isUnsaved(draft.get()))) event.preventDefault();
});

function remember(state: DraftState): void {
  const key = storageKey(state.basis.id);
  try {
    if (isUnsaved(state)) sessionStorage.setItem(key, JSON.stringify({ ...atRest(state), isSaving: false }));
    else sessionStorage.removeItem(key);
  } catch {
    // Without storage, the browser still asks before the tab is left.
  }
}

function remembered(id: string): DraftState | null {
  try {
    return JSON.parse(sessionStorage.getItem(storageKey(id)) ?? "null");
  } catch {
    return null;
  }
}

export function draftOf(invoice: Invoice): Draft {
  const open = drafts.get(invoice.id);
  if (open) return open;
  const draft = createStore(remembered(invoice.id) ?? { basis: invoice, sheet: sheetOf(invoice), typed: {} });
  draft.subscribe(() => remember(draft.get()));
  drafts.set(invoice.id, draft);
  return draft;
}

export function forgetDraft(id: string): void {
  drafts.delete(id);
}

/** Takes in a newer version. `base` is what that was made from, if not the last one. */
export function rebased(state: DraftState, basis: Invoice, base = sheetOf(state.basis)): DraftState {
  const { sheet, clashes } = merge(base, state.sheet, sheetOf(basis));
  // Typed prices mean something only in the currency that they were typed in.
  if (basis.currency !== state.basis.currency && hasChanges({ ...state, basis, sheet })) clashes.push("currency");
  const names = [...new Set([...(state.clash?.names ?? []), ...clashes])];
  return { ...state, basis, sheet, clash: names.length ? { base: state.clash?.base ?? base, names } : undefined };
}

export function withTheirs({ basis, sheet, clash }: DraftState): DraftState {
  const theirs = sheetOf(basis);
  if (!clash || clash.names.includes("currency")) return { basis, sheet: theirs, typed: {} };
  return { basis, sheet: merge(clash.base, sheet, theirs, "theirs").sheet, typed: {} };
}

/** Without what was typed into lines that are gone. */
export function withSheet(state: DraftState, values: Partial<Sheet>): DraftState {
  const sheet = { ...state.sheet, ...values };
  const isShown = (at: string): boolean => at in sheet || sheet.lines.some(({ id }) => at.startsWith(id));
  return { ...state, sheet, typed: Object.fromEntries(Object.entries(state.typed).filter(([at]) => isShown(at))) };
}
