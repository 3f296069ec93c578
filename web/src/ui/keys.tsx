import type { ReactElement } from "react";

const modifier = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl";

/** Keys parted by spaces, where "mod" is Ctrl or ⌘. */
export function Keys({ of }: { of: string }): ReactElement {
  return (
    <span className="inline-flex shrink-0 gap-0.5">
      {of.split(" ").map((key) => (
        <kbd key={key} className="min-w-5 rounded-sm border bg-surface px-1 text-center font-sans text-muted text-xs">
          {key === "mod" ? modifier : key}
        </kbd>
      ))}
    </span>
  );
}
