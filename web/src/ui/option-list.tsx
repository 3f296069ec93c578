import { type KeyboardEvent, type ReactElement, type ReactNode, useEffect, useRef, useState } from "react";
import { Autocomplete, Input, Menu, TextField } from "react-aria-components";
import { MenuItem } from "./menu";

export interface Option {
  id: string;
  label: string;
  icon?: ReactNode;
  hint?: string;
}

interface OptionListProps {
  label: string;
  options: readonly Option[];
  selected: readonly string[];
  isMultiple?: boolean;
  onPick: (option: Option) => void;
  /** Adds a search box. The caller narrows the options, and says while they are still those of an earlier text. */
  search?: { text: string; onChange: (text: string) => void; isStale?: boolean };
  emptyText?: string;
}

export function OptionList({
  label,
  options,
  selected,
  isMultiple,
  onPick,
  search,
  emptyText = "Nothing matches.",
}: OptionListProps): ReactElement {
  const list = useRef<HTMLDivElement>(null);
  // An Enter that came before the options for this text waits for them.
  const enteredText = useRef<string>(undefined);
  useEffect(() => {
    if (enteredText.current === undefined || search?.isStale) return;
    const isUnchanged = enteredText.current === search?.text;
    enteredText.current = undefined;
    if (isUnchanged && options[0]) onPick(options[0]);
  });
  const menu = (
    <Menu
      ref={list}
      aria-label={label}
      autoFocus={!search}
      selectionMode={isMultiple ? "multiple" : "single"}
      selectedKeys={selected}
      escapeKeyBehavior="none"
      renderEmptyState={() => <p className="px-2 py-1 text-muted">{emptyText}</p>}
      className="max-h-80 min-w-44 overflow-auto p-1 outline-none"
    >
      {options.map((option) => (
        <MenuItem
          key={option.id}
          id={option.id}
          leading={option.icon}
          hint={option.hint}
          onAction={() => onPick(option)}
        >
          {option.label}
        </MenuItem>
      ))}
    </Menu>
  );
  if (!search) return menu;
  // Options that arrive after the typing are not given the focus, and Enter must still take the first.
  const pickOnEnter = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || event.nativeEvent.isComposing || !search.text) return;
    event.preventDefault();
    event.stopPropagation();
    const focusedId = list.current?.querySelector<HTMLElement>("[data-key][data-focused]")?.dataset.key;
    const option = options.find(({ id }) => id === focusedId) ?? options[0];
    if (search.isStale) enteredText.current = search.text;
    else if (option) onPick(option);
  };
  const width = options.some(({ hint }) => hint) ? "w-[26rem]" : "w-72";
  return (
    <Autocomplete inputValue={search.text} onInputChange={search.onChange}>
      <TextField aria-label={`Search ${label}`} autoFocus className={`${width} max-w-full border-b`}>
        <Input
          onKeyDownCapture={pickOnEnter}
          placeholder="Search…"
          className="h-9 w-full px-3 outline-none placeholder:text-muted"
        />
      </TextField>
      <div className={`flex min-h-0 ${width} max-w-full flex-col`}>{menu}</div>
    </Autocomplete>
  );
}

const searchableFrom = 12;

/** For options that are all at hand. Many of them get a search box. */
export function ChoiceList({ options, ...list }: Omit<OptionListProps, "search">): ReactElement {
  const [text, onChange] = useState("");
  const matches = options.filter(({ label }) => label.toLowerCase().includes(text.trim().toLowerCase()));
  return (
    <OptionList
      {...list}
      options={matches}
      search={options.length >= searchableFrom ? { text, onChange } : undefined}
    />
  );
}
