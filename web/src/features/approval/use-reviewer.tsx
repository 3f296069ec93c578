import clsx from "clsx";
import { type ReactElement, useRef, useState } from "react";
import { reviewLimits } from "../../../../db/model/review-limits";
import { Labelled } from "../../ui/labelled";

const storageKey = "revel-reviewer";

interface Reviewer {
  field: ReactElement;
  /** The name for an answer. Without one, it leads to the field. */
  sign: () => string | undefined;
}

/** The client's name, asked for once and remembered by their browser. */
export function useReviewer(): Reviewer {
  const input = useRef<HTMLInputElement>(null);
  const [name, setName] = useState(() => localStorage.getItem(storageKey) ?? "");
  const [isKnown, setKnown] = useState(name !== "");
  const [isMissed, setMissed] = useState(false);

  const sign = (): string | undefined => {
    const signature = name.trim();
    setMissed(!signature);
    setKnown(signature !== "");
    if (!signature) return void input.current?.focus({ preventScroll: !isKnown });
    localStorage.setItem(storageKey, signature);
    return signature;
  };
  // It stays in sight until it has been used, so that nobody has to scroll back to it.
  const field = (
    <div className={clsx("bg-subtle px-4 py-3 sm:px-0", !isKnown && "sticky top-0 z-20")}>
      <Labelled
        label="Your name"
        className="sm:max-w-xs"
        error={isMissed && !name.trim() ? "Enter your name, so the team knows who answered." : undefined}
      >
        {(control) => (
          <input
            {...control}
            ref={input}
            autoComplete="name"
            maxLength={reviewLimits.nameLength}
            className="input"
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
        )}
      </Labelled>
    </div>
  );
  return { field, sign };
}
