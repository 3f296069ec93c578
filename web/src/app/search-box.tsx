import clsx from "clsx";
import { LoaderCircle, Search } from "lucide-react";
import { type KeyboardEvent, type ReactElement, useEffect, useRef, useState } from "react";
import { limits } from "../../../db/model/limits";
import { messageOf } from "../data/http";
import { useShortcut } from "../ui/hooks";
import { Keys } from "../ui/keys";
import { SuggestionList, useSuggestions } from "../ui/suggestions";
import { type Found, useSearch } from "./use-search";

function noteOn({ commands, records, isWaiting, error }: Found): string | undefined {
  if (error) return `Failed to search records. ${messageOf(error)}`;
  if (commands.length || records.length) return undefined;
  return isWaiting ? "Searching…" : "Nothing found. Try the start of a word in its name.";
}

/** Finds records, pages and commands. */
export function SearchBox({ onToggleSidebar }: { onToggleSidebar: () => void }): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const opener = useRef<Element>(null);
  const [typed, setTyped] = useState("");
  const [isOpen, setOpen] = useState(false);
  // Enter was pressed before the answer had come.
  const [opensFirst, setOpensFirst] = useState(false);
  const text = typed.trim();
  const found = useSearch(text, onToggleSidebar);

  const close = (): void => {
    setOpen(false);
    setTyped("");
    setOpensFirst(false);
  };
  const leave = (): void => {
    if (opener.current instanceof HTMLElement) opener.current.focus({ preventScroll: true });
    opener.current = null;
    input.current?.blur();
    close();
  };
  const items = [...found.commands, ...found.records].map((item) => ({
    ...item,
    run: () => {
      leave();
      item.run();
    },
  }));
  const suggestions = useSuggestions(isOpen ? items : [], text);

  useShortcut("mod+k", () => {
    if (isOpen) return leave();
    if (document.querySelector("[data-layer]")) return;
    opener.current = document.activeElement;
    input.current?.focus();
    setOpen(true);
  });
  useEffect(() => {
    if (!opensFirst || found.isWaiting) return;
    setOpensFirst(false);
    suggestions.active?.run();
  });

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing || suggestions.move(event)) return;
    const { active } = suggestions;
    if (event.key === "Escape") leave();
    else if (!isOpen && (event.key === "ArrowDown" || event.key === "Enter")) setOpen(true);
    else if (event.key !== "Enter") return;
    else if (found.commands.some(({ id }) => id === active?.id)) active?.run();
    else setOpensFirst(true);
    event.preventDefault();
  };

  const note = noteOn(found);
  const Icon = found.isWaiting ? LoaderCircle : Search;
  return (
    <search
      className={clsx(
        "flex min-w-0 items-center max-md:grow md:w-80",
        isOpen ? "z-40 max-md:absolute max-md:inset-0 max-md:bg-surface max-md:px-2 md:relative" : "relative",
      )}
    >
      <Icon className={clsx("pointer-events-none absolute ml-2 text-muted", found.isWaiting && "animate-spin")} />
      <input
        ref={input}
        {...suggestions.aria}
        role="combobox"
        aria-expanded={Boolean(suggestions.active)}
        aria-label="Search across Revel"
        placeholder="Search across Revel..."
        autoComplete="off"
        spellCheck={false}
        enterKeyHint="go"
        maxLength={limits.searchLength}
        value={typed}
        onChange={({ target }) => {
          setTyped(target.value);
          setOpen(true);
          setOpensFirst(false);
        }}
        onClick={() => setOpen(true)}
        // Going to another window is no reason to lose the text.
        onBlur={({ target }) => target !== document.activeElement && close()}
        onKeyDown={onKeyDown}
        className="input !border-line !bg-subtle !pl-7 text-ellipsis placeholder:text-sm pointer-coarse:!min-h-10"
      />
      {!isOpen && (
        <span aria-hidden className="pointer-events-none absolute right-1.5 flex max-lg:hidden pointer-coarse:hidden">
          <Keys of="mod K" />
        </span>
      )}
      {isOpen && (
        <div className="floating absolute top-full left-0 mt-1 flex max-h-[min(32rem,70dvh)] animate-appear flex-col max-md:inset-x-2 md:w-[min(38rem,100vw-20rem)]">
          <SuggestionList label="Results" of={suggestions} />
          <p role="status" className="px-3 py-2.5 text-muted empty:hidden">
            {note}
          </p>
        </div>
      )}
    </search>
  );
}
