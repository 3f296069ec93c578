import { lazy } from "react";
import { fieldOf } from "../../../../db/model/entities";
import type { BaseRecord } from "../../../../db/model/fields";
import { isSame } from "../../../../db/model/values";
import { ApiError, isPassing } from "../../data/http";
import { lastWrite } from "../../data/last-write";
import { notifyFailure, successText } from "../../data/messages";
import type { Values } from "../../data/pending";
import { type Edit, sendEdits, valuesOf } from "../../data/writes";
import { openDialog } from "../../ui/dialog";
import { notify } from "../../ui/toast";
import type { RecordKind } from "../fields/field";

const ConflictDialog = lazy(() => import("./conflict-dialog"));

export interface UndoableEdit extends Edit {
  /** How to take it back, where giving each field its old value is not enough. */
  undo?: Omit<Edit, "record">;
}

/** The values that differ from the record's. An amount keeps its currency beside it. */
export function changedValues(record: object, values: Values): Values {
  const differs = ([field, value]: [string, unknown]): boolean => !isSame(fieldOf(record, field), value);
  const changed = Object.entries(values).filter(differs);
  const hasAmount = "currency" in values && changed.some(([, value]) => typeof value === "number");
  return { ...Object.fromEntries(changed), ...(hasAmount && { currency: values.currency }) };
}

/** The edit to send after the person has seen the colleague's values; null if they gave theirs up. */
async function resolveConflict(kind: RecordKind, edit: Edit, error: ApiError): Promise<Edit | null> {
  const current = error.problem.current ?? {};
  const theirs = { ...edit.record, ...current };
  const answer: { choice?: Values | "theirs" } = {};
  await openDialog(
    <ConflictDialog
      name={edit.record.name}
      fields={kind.fields.filter(({ name }) => name in current)}
      mine={{ ...edit.record, ...edit.values }}
      theirs={theirs}
      onChoose={(choice) => Object.assign(answer, { choice })}
    />,
  );
  // Closed without a choice: the caller keeps the draft.
  if (!answer.choice) throw error;
  if (answer.choice !== "theirs") return { ...edit, record: theirs, values: { ...edit.values, ...answer.choice } };
  const others = Object.entries(edit.values).filter(([field]) => !(field in current));
  return others.length && !edit.place ? { record: theirs, values: Object.fromEntries(others) } : null;
}

function isConflict(error: unknown): error is ApiError {
  return error instanceof ApiError && error.problem.code === "edit_conflict";
}

function reversed({ record, values, undo }: UndoableEdit, saved: BaseRecord): Edit {
  // Finishing a task also sets its progress, which Undo must give back.
  const fields = [...Object.keys(values), ...("status" in values && "completed_at" in record ? ["progress"] : [])];
  return { record: saved, values: { ...valuesOf(record, fields), ...undo?.values }, place: undo?.place };
}

/** Saves edits, asks what to do about a conflict, and offers Undo. Throws if they were not saved. */
export async function saveEdits(kind: RecordKind, edits: readonly UndoableEdit[], isUndo = false): Promise<void> {
  let saved: BaseRecord[];
  try {
    saved = await sendEdits(kind.entity, edits);
  } catch (error) {
    const [only] = edits;
    if (!isConflict(error) || !only || edits.length > 1) throw error;
    const chosen = await resolveConflict(kind, only, error);
    return chosen ? saveEdits(kind, [chosen], isUndo) : undefined;
  }
  if (isUndo) return notify.success("Change undone");
  const undo = edits.flatMap((edit, index) => (saved[index] ? [reversed(edit, saved[index])] : []));
  notify.undoable(successText(kind.entity, "updated", edits.length), () => applyEdits(kind, undo, true));
  lastWrite.set({ entity: kind.entity, records: saved, values: edits[0]?.values ?? {} });
}

/** `saveEdits` for changes that have no draft to keep: a refusal becomes a toast. */
export async function applyEdits(kind: RecordKind, edits: readonly UndoableEdit[], isUndo = false): Promise<void> {
  const [first] = edits;
  try {
    if (first && edits.length === 1 && !isUndo && kind.beforeEdit && (await kind.beforeEdit(first))) return;
    if (first) await saveEdits(kind, edits, isUndo);
  } catch (error) {
    const retry = { label: "Retry", onClick: () => applyEdits(kind, edits, isUndo) };
    notifyFailure(kind.entity, "update", error, { action: isPassing(error) ? retry : undefined });
  }
}

/** Gives all the records these values. */
export function setValues(kind: RecordKind, records: readonly BaseRecord[], values: Values): Promise<void> {
  const edits = records
    .filter((record) => Object.keys(changedValues(record, values)).length)
    .map((record) => ({ record, values }));
  return applyEdits(kind, edits);
}
