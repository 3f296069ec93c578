import clsx from "clsx";
import { type KeyboardEvent, type ReactElement, type ReactNode, useLayoutEffect, useRef, useState } from "react";
import type { BaseRecord } from "../../../../db/model/fields";
import { can } from "../../../../db/model/permissions";
import { useMe } from "../../data/me";
import { AnchoredPopover } from "../../ui/popover";
import { type Field, isEditable, type RecordKind, type Typing } from "../fields/field";
import { FieldValue } from "../fields/value";
import { type Draft, discardDraft, saveDraft, setDraft, useDraft } from "./drafts";
import { setValues } from "./save";

export interface EditableProps {
  kind: RecordKind;
  field: Field;
  record: BaseRecord;
  /** Tells apart two editors of one field that are on screen together. */
  place: string;
  className?: string;
  tabIndex?: number;
  /** Shown when the field has no value. */
  empty?: ReactNode;
  /** What a click does instead of editing, which then takes F2. */
  onOpen?: () => void;
}

function draftKey({ place, record, field }: Pick<EditableProps, "place" | "record" | "field">): string {
  return `${place} ${record.id} ${field.name}`;
}

export function startTyping(target: Pick<EditableProps, "place" | "record" | "field">): void {
  const { field, record } = target;
  const text = field.typing?.format(record);
  if (text !== undefined) setDraft(draftKey(target), { text, initialText: text, basis: record });
}

interface EditorProps {
  label: string;
  typing: Typing;
  draft: Draft;
  onChange: (text: string) => void;
  onEnd: (how: "save" | "cancel", isByKey: boolean) => void;
}

function TextEditor({ label, typing, draft, onChange, onEnd }: EditorProps): ReactElement {
  const input = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const isFresh = useRef(!draft.error);
  useLayoutEffect(() => {
    // A draft that comes back with an error must not take the focus from what one has moved on to.
    if (!input.current || !isFresh.current) return;
    input.current.focus({ preventScroll: true });
    input.current.setSelectionRange(typing.isMultiline ? input.current.value.length : 0, input.current.value.length);
  }, [typing]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const saves = event.key === "Enter" && (!typing.isMultiline || event.ctrlKey || event.metaKey);
    if (event.nativeEvent.isComposing || !(saves || event.key === "Escape")) return;
    event.preventDefault();
    event.stopPropagation();
    onEnd(saves ? "save" : "cancel", true);
  };
  const Control = typing.isMultiline ? "textarea" : "input";
  return (
    <span className="relative block min-w-0 grow">
      <Control
        ref={input}
        aria-label={label}
        aria-invalid={Boolean(draft.error)}
        inputMode={typing.inputMode}
        value={draft.text}
        onChange={({ target }) => onChange(target.value)}
        onKeyDown={onKeyDown}
        // Switching to another window also blurs, and is no reason to save half a sentence.
        onBlur={() => document.hasFocus() && onEnd("save", false)}
        className={clsx("input block", typing.isMultiline && "field-sizing-content min-h-24 py-1")}
      />
      {draft.error && (
        <span
          role="alert"
          className={clsx(
            "block font-normal text-danger text-xs",
            typing.isMultiline ? "mt-1" : "floating absolute top-full z-10 mt-1 w-max max-w-64 px-2 py-1",
          )}
        >
          {draft.error}
        </span>
      )}
    </span>
  );
}

/** A value that is edited where it stands: Enter or leaving saves, Escape cancels. */
export function Editable(props: EditableProps): ReactElement {
  const { kind, field, record, className, tabIndex, empty, onOpen } = props;
  const key = draftKey(props);
  const draft = useDraft(key);
  const [pickingFrom, setPickingFrom] = useState<BaseRecord>();
  const button = useRef<HTMLButtonElement>(null);
  const returnsFocus = useRef(false);
  const canEdit = can(useMe(), "update", kind.entity) && isEditable(field) && !field.isLocked?.(record);
  const { typing, Picker } = field;

  useLayoutEffect(() => {
    if (draft || !returnsFocus.current) return;
    returnsFocus.current = false;
    button.current?.focus();
  }, [draft]);

  if (draft && typing) {
    const onEnd: EditorProps["onEnd"] = (how, isByKey) => {
      returnsFocus.current ||= isByKey;
      if (how === "save") void saveDraft(key, kind, typing);
      else discardDraft(key, typing);
    };
    return (
      <TextEditor
        label={field.label}
        typing={typing}
        draft={draft}
        onChange={(text) => setDraft(key, { ...draft, text })}
        onEnd={onEnd}
      />
    );
  }

  const look = clsx(
    "flex min-h-control min-w-0 items-center rounded-md px-2 text-left",
    field.isNumeric && "tabular-nums",
    className,
  );
  const value = <FieldValue field={field} record={record} empty={empty} />;
  if (!canEdit && !onOpen) {
    return (
      <span tabIndex={tabIndex} className={look}>
        {value}
      </span>
    );
  }
  const edit = (): void => (typing ? startTyping(props) : setPickingFrom(record));
  return (
    <>
      <button
        ref={button}
        type="button"
        tabIndex={tabIndex}
        data-said-before={field.name === "name" ? undefined : `${field.label}:`}
        aria-label={empty || field.toText(record) ? undefined : `${field.label}: empty`}
        onClick={onOpen ?? edit}
        onKeyDown={({ key }) => key === "F2" && canEdit && edit()}
        className={clsx(look, !onOpen && "hover:bg-hover")}
      >
        {value}
      </button>
      {pickingFrom && Picker && (
        <AnchoredPopover label={field.label} anchor={button} onClose={() => setPickingFrom(undefined)}>
          <Picker
            record={record}
            onPick={(values) => {
              setPickingFrom(undefined);
              void setValues(kind, [pickingFrom], values);
            }}
          />
        </AnchoredPopover>
      )}
    </>
  );
}
