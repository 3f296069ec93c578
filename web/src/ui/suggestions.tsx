// A list that a text field steers while it keeps the focus.
import clsx from "clsx";
import { type AriaAttributes, type KeyboardEvent, type ReactElement, type ReactNode, useId, useState } from "react";
import { fold } from "../../../db/model/search-text";

export interface Suggestion {
  id: string;
  label: string;
  leading?: ReactNode;
  /** Follows the label. */
  detail?: string | null;
  /** Stands at the right. */
  hint?: string;
  group: string;
  run: () => void;
}

function wordsOf(text: string): string[] {
  return fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Whether each typed word starts a word of the text, as in the server's search. */
export function startsWords(typed: string, text: string): boolean {
  const [wanted, words] = [wordsOf(typed), wordsOf(text)];
  if (!wanted.length) return !typed.trim();
  return wanted.every((start) => words.some((word) => word.startsWith(start)));
}

export interface Suggesting {
  listId: string;
  items: readonly Suggestion[];
  active: Suggestion | undefined;
  activate: (id: string) => void;
  /** For the field. */
  aria: AriaAttributes;
  /** Moves with the arrow keys. False for any other key. */
  move: (event: KeyboardEvent) => boolean;
}

/** The first item is active until another is chosen, and again whenever the text changes. */
export function useSuggestions(items: readonly Suggestion[], text: string): Suggesting {
  const listId = useId();
  const [choice, setChoice] = useState<{ id: string; text: string }>();
  if (choice && (choice.text !== text || !items.length)) setChoice(undefined);
  const index = Math.max(
    0,
    items.findIndex(({ id }) => id === choice?.id),
  );
  const active = items[index];
  return {
    listId,
    items,
    active,
    activate: (id) => setChoice({ id, text }),
    aria: {
      "aria-autocomplete": "list",
      "aria-controls": active && listId,
      "aria-activedescendant": active && `${listId}-${active.id}`,
    },
    move: (event) => {
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      const next = step && items.at((index + step) % items.length);
      if (!next) return false;
      event.preventDefault();
      setChoice({ id: next.id, text });
      document.getElementById(`${listId}-${next.id}`)?.scrollIntoView({ block: "nearest" });
      return true;
    },
  };
}

export function SuggestionList({ label, of }: { label: string; of: Suggesting }): ReactNode {
  const option = (item: Suggestion): ReactElement => (
    <button
      key={item.id}
      id={`${of.listId}-${item.id}`}
      type="button"
      role="option"
      tabIndex={-1}
      aria-selected={item === of.active}
      onPointerMove={() => item !== of.active && of.activate(item.id)}
      onClick={item.run}
      className={clsx(
        "flex h-8 w-full scroll-my-8 items-center gap-2 rounded-md px-2 text-left pointer-coarse:h-11",
        item === of.active && "bg-hover",
      )}
    >
      {item.leading}
      <span className="truncate">{item.label}</span>
      <span className="min-w-0 grow basis-0 truncate text-muted text-xs">{item.detail}</span>
      <span className="shrink-0 text-muted text-xs">{item.hint}</span>
    </button>
  );
  return (
    of.items.length > 0 && (
      <div
        id={of.listId}
        role="listbox"
        tabIndex={-1}
        aria-label={label}
        // The field keeps the focus.
        onMouseDown={(event) => event.preventDefault()}
        className="min-h-0 overflow-y-auto p-1"
      >
        {[...Map.groupBy(of.items, ({ group }) => group)].map(([group, items]) => (
          // biome-ignore lint/a11y/useSemanticElements: a listbox holds groups, not fieldsets.
          <div key={group} role="group" aria-label={group}>
            <p aria-hidden className="px-2 pt-1.5 pb-1 text-muted text-xs">
              {group}
            </p>
            {items.map(option)}
          </div>
        ))}
      </div>
    )
  );
}
