import { Search } from "lucide-react";
import { type ReactElement, useEffect, useRef } from "react";
import { limits } from "../../../db/model/limits";
import { useIsPhone, useShortcut } from "../ui/hooks";

const typingPauseMs = 200;

interface SearchInputProps {
  label: string;
  value: string;
  /** Called at each pause in the typing. */
  onChange: (value: string) => void;
  className?: string;
}

/** The page's own search, which answers to `/`. */
export function SearchInput({
  label,
  value: q,
  onChange,
  className = "w-44 max-md:w-24 max-md:grow",
}: SearchInputProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const isPhone = useIsPhone();
  useShortcut("/", () => input.current?.focus());
  useEffect(() => {
    // Back, or "Clear filters", has changed the address.
    if (input.current && input.current !== document.activeElement) input.current.value = q;
  }, [q]);
  useEffect(() => () => clearTimeout(timer.current), []);
  return (
    <div className={`relative flex items-center ${className}`}>
      <Search className="pointer-events-none absolute left-2 text-muted" />
      <input
        ref={input}
        type="search"
        aria-label={label}
        placeholder={isPhone ? "Search" : label}
        maxLength={limits.searchLength}
        defaultValue={q}
        onChange={({ target }) => {
          clearTimeout(timer.current);
          timer.current = setTimeout(() => onChange(target.value.trim()), typingPauseMs);
        }}
        className="input !border-line !pl-7"
      />
    </div>
  );
}
