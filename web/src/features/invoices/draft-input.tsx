import clsx from "clsx";
import {
  type ChangeEvent,
  type FocusEvent,
  type InputHTMLAttributes,
  type ReactElement,
  useSyncExternalStore,
} from "react";
import { messageOf } from "../../data/http";
import type { Draft, DraftState, Typed } from "./draft-state";

function useDraftValue<Value>(draft: Draft, read: (state: DraftState) => Value): Value {
  return useSyncExternalStore(draft.subscribe, () => read(draft.get()));
}

/** What is wrong with the first of the inputs whose place starts so. Half-typed text is not yet wrong. */
export function useProblemAt(draft: Draft, start: string): string | undefined {
  return useDraftValue(draft, ({ typed, failure }) => {
    const [, input] = Object.entries(typed).find(([at, input]) => at.startsWith(start) && input?.isLeft) ?? [];
    return input?.problem ?? (failure?.at?.startsWith(start) ? failure.message : undefined);
  });
}

type Control = HTMLInputElement | HTMLTextAreaElement;

interface DraftInputProps extends Omit<InputHTMLAttributes<Control>, "value"> {
  draft: Draft;
  /** A field, or a line's id and field. */
  at: string;
  /** The value, as it reads while nobody types. */
  text: string;
  /** Puts the text into the draft, or throws what is wrong with it. */
  onText: (text: string) => void;
  isMultiline?: boolean;
}

/** Each keystroke reaches the totals. The text stays as typed until it is left, and for as long as it cannot be read. */
export function DraftInput({
  draft,
  at,
  text,
  onText,
  isMultiline,
  className,
  ...props
}: DraftInputProps): ReactElement {
  const typed = useDraftValue(draft, (state) => state.typed[at]);
  const setTyped = (next: Typed | undefined): void =>
    draft.set((state) => ({ ...state, typed: { ...state.typed, [at]: next } }));
  const onChange = ({ target: { value } }: ChangeEvent<Control>): void => {
    try {
      onText(value);
      setTyped(isMultiline ? undefined : { text: value });
    } catch (error) {
      setTyped({ text: value, problem: messageOf(error), isLeft: typed?.isLeft });
    }
  };
  const shared = {
    "aria-invalid": Boolean(useProblemAt(draft, at)) || undefined,
    ...props,
    "data-at": at,
    autoComplete: "off",
    value: typed?.text ?? text,
    onChange,
    onBlur: () => typed && setTyped(typed.problem ? { ...typed, isLeft: true } : undefined),
  };
  if (isMultiline)
    return (
      <textarea
        {...shared}
        rows={1}
        className={clsx("input field-sizing-content block resize-none py-[3px] pointer-coarse:py-[9px]", className)}
      />
    );
  const selectFigure = ({ target }: FocusEvent<Control>): unknown => props.inputMode && target.select();
  return <input {...shared} onFocus={selectFigure} className={clsx("input", className)} />;
}

export function focusInput(at: string): void {
  document.querySelector<HTMLElement>(`[data-at="${at}"]`)?.focus();
}
