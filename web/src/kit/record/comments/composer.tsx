import { AtSign } from "lucide-react";
import { type KeyboardEvent, type ReactElement, useEffect, useId, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { limits } from "../../../../../db/model/limits";
import { messageOf } from "../../../data/http";
import { Button, IconButton } from "../../../ui/button";
import { formatCount } from "../../../ui/format";
import { SuggestionList } from "../../../ui/suggestions";
import { notify } from "../../../ui/toast";
import { useMentions } from "./use-mentions";

interface ComposerProps {
  label: string;
  submitLabel: string;
  text: string;
  onChange: (text: string) => void;
  /** Whatever it throws is shown, and the text stays. */
  onSubmit: () => Promise<void>;
  onCancel?: () => void;
}

function reveal(list: HTMLElement | null): void {
  list?.scrollIntoView({ block: "nearest" });
}

export function Composer({ label, submitLabel, text, onChange, onSubmit, onCancel }: ComposerProps): ReactElement {
  const field = useRef<HTMLTextAreaElement>(null);
  const errorId = useId();
  const [error, setError] = useState<string>();
  const [isSending, setSending] = useState(false);
  // 0 while no mention is to be offered.
  const [caret, setCaret] = useState(0);

  const replace = (from: number, to: number, inserted: string): void => {
    const end = from + inserted.length;
    flushSync(() => onChange(text.slice(0, from) + inserted + text.slice(to)));
    field.current?.focus();
    field.current?.setSelectionRange(end, end);
    setCaret(end);
  };
  const mentions = useMentions(text.slice(0, caret), (length, mention) =>
    replace(caret - length, caret, `${mention} `),
  );
  const beginMention = (): void => {
    const at = field.current?.selectionEnd ?? 0;
    replace(at, at, /\S/.test(text.charAt(at - 1)) ? " @" : "@");
  };

  useEffect(() => {
    const { current } = field;
    if (current === document.activeElement) current?.setSelectionRange(current.value.length, current.value.length);
  }, []);

  const submit = async (): Promise<void> => {
    if (isSending) return;
    if (!text.trim()) return setError("Write a comment.");
    if (text.length > limits.textLength)
      return setError(
        `Shorten this to ${formatCount(limits.textLength)} characters; it has ${formatCount(text.length)}.`,
      );
    setSending(true);
    setError(undefined);
    try {
      await onSubmit();
    } catch (failure) {
      if (field.current) setError(messageOf(failure));
      else notify.error("Failed to send your comment", { description: "Its text is kept where you wrote it." });
    }
    setSending(false);
  };

  const onKeyDown = (event: KeyboardEvent<HTMLTextAreaElement>): void => {
    const { key, ctrlKey, metaKey, shiftKey, nativeEvent, currentTarget } = event;
    if (nativeEvent.isComposing || mentions.move(event)) return;
    if (key === "Enter" && (ctrlKey || metaKey)) void submit();
    else if (mentions.active && !shiftKey && (key === "Enter" || key === "Tab")) mentions.active.run();
    else if (key !== "Escape") return;
    else if (mentions.active) setCaret(0);
    else if (onCancel) onCancel();
    else (currentTarget.closest<HTMLElement>("[data-peek]") ?? currentTarget).focus();
    event.preventDefault();
  };

  return (
    <div className="flex flex-col gap-1">
      <div className="relative rounded-md border border-edge bg-surface has-[textarea:focus]:border-accent has-[textarea:focus]:ring-1 has-[textarea:focus]:ring-accent">
        <textarea
          ref={field}
          {...mentions.aria}
          aria-label={label}
          aria-invalid={Boolean(error)}
          aria-describedby={error && errorId}
          // biome-ignore lint/a11y/noAutofocus: only when the person has just chosen to edit.
          autoFocus={Boolean(onCancel)}
          placeholder="Write a comment. Type @ to mention someone."
          readOnly={isSending}
          value={text}
          onChange={({ target }) => {
            onChange(target.value);
            setCaret(target.selectionEnd);
            setError(undefined);
          }}
          onSelect={({ currentTarget }) => caret && setCaret(currentTarget.selectionEnd)}
          onBlur={() => setCaret(0)}
          onKeyDown={onKeyDown}
          className="field-sizing-content block max-h-80 min-h-12 w-full resize-none px-2 pt-1.5 outline-none placeholder:text-muted placeholder:text-sm"
        />
        <div className="flex items-center gap-1 p-1">
          <IconButton
            label="Mention someone"
            icon={AtSign}
            preventFocusOnPress
            isDisabled={isSending}
            onPress={beginMention}
          />
          <span className="min-w-0 grow truncate text-muted text-xs">Markdown works</span>
          {onCancel && (
            <Button variant="quiet" onPress={onCancel}>
              Cancel
            </Button>
          )}
          <Button variant={text.trim() ? "primary" : "secondary"} isPending={isSending} onPress={submit}>
            {submitLabel}
          </Button>
        </div>
        {mentions.active && (
          <div
            ref={reveal}
            className="floating absolute inset-x-0 top-full z-10 mt-1 flex max-w-80 scroll-mb-2 flex-col"
          >
            <SuggestionList label="People to mention" of={mentions} />
          </div>
        )}
      </div>
      {error && (
        <p id={errorId} role="alert" className="text-danger text-xs">
          {error}
        </p>
      )}
    </div>
  );
}
