import clsx from "clsx";
import { Lock } from "lucide-react";
import { type KeyboardEvent, type ReactElement, useState } from "react";
import { messageOf } from "../../data/http";
import { notify } from "../../ui/toast";
import { formatHours, readHours } from "./typed-time";

interface CellProps {
  label: string;
  minutes: number;
  billedMinutes: number;
  /** Resolves once the sheet shows the result. `from` is what the cell held when the typing began. */
  onSave: (minutes: number, from: number) => Promise<void>;
}

const rowSteps: Partial<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1, Enter: 1 };

/** Leaving a cell saves it, so in the first and last row it is left and entered again. */
function moveByRows(input: HTMLInputElement, step: number): void {
  const [cell, rows] = [input.closest("td"), input.closest("tbody")?.rows];
  const next = rows?.[(input.closest("tr")?.sectionRowIndex ?? 0) + step]?.cells[cell?.cellIndex ?? 0];
  input.blur();
  (next?.querySelector("input") ?? input).focus();
}

export function TimesheetCell({ label, minutes, billedMinutes, onSave }: CellProps): ReactElement {
  const [draft, setDraft] = useState<{ text: string; from: number; error?: string }>();
  const [saving, setSaving] = useState<{ minutes: number }>();
  const shown = saving?.minutes ?? minutes;

  const save = async (): Promise<void> => {
    if (!draft) return;
    const sent = { minutes: shown };
    try {
      sent.minutes = readHours(draft.text);
      setDraft(undefined);
      setSaving(sent);
      // After a refusal the person has seen the new total, and means to replace it.
      await onSave(sent.minutes, draft.error ? shown : draft.from);
    } catch (error) {
      setDraft((typedSince) => ({ ...draft, ...typedSince, error: messageOf(error) }));
      notify.error(`Failed to save ${label}`, { description: messageOf(error) });
    }
    setSaving((latest) => (latest === sent ? undefined : latest));
  };
  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>): void => {
    const step = rowSteps[event.key];
    if (event.key === "Escape") setDraft(undefined);
    if (!step || event.nativeEvent.isComposing) return;
    event.preventDefault();
    moveByRows(event.currentTarget, step);
  };

  const billed = billedMinutes ? `${formatHours(billedMinutes)} billed` : undefined;
  return (
    <span className="relative flex items-center">
      {billed && <Lock className="!size-3 pointer-events-none absolute left-1.5 text-muted" />}
      <input
        aria-label={billed ? `${label}, ${billed}` : label}
        aria-invalid={Boolean(draft?.error)}
        title={draft?.error ?? billed}
        autoComplete="off"
        enterKeyHint="next"
        value={draft?.text ?? (shown ? formatHours(shown) : "")}
        onChange={({ target }) => setDraft({ from: shown, ...draft, text: target.value })}
        onFocus={({ target }) => target.select()}
        onBlur={save}
        onKeyDown={onKeyDown}
        className={clsx("input text-right tabular-nums", !draft?.error && "!border-line hover:!border-edge")}
      />
    </span>
  );
}
