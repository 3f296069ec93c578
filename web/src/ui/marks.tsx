// Small things that stand beside text.
import clsx from "clsx";
import type { ReactElement, ReactNode } from "react";
import { createStore, useStore } from "./store";

/** The address of each member's picture, by name. */
export const pictures = createStore<ReadonlyMap<string, string>>(new Map());

export function Logo({ withName = true }: { withName?: boolean }): ReactElement {
  return (
    <span className="flex shrink-0 items-center gap-2 font-semibold text-section tracking-tight">
      <img src="/logo.svg" alt={withName ? "" : "Revel"} className="size-6" />
      {withName && "Revel"}
    </span>
  );
}

export function colorOf(name: string): string {
  const hue = [...name].reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 360, 0);
  return `oklch(0.48 0.12 ${hue})`;
}

function initialsOf(name: string): string {
  const words = name.split(/[\s._-]+/).filter((word) => word && !word.startsWith("("));
  return words
    .slice(0, 2)
    .map((word) => [...word][0])
    .join("")
    .toUpperCase();
}

/** Decoration: put the name beside it, or around it. */
export function Avatar({ name, isLarge }: { name: string; isLarge?: boolean }): ReactElement {
  const picture = useStore(pictures).get(name);
  const size = isLarge ? "size-6 text-[10px]" : "size-[18px] text-[8px]";
  if (picture)
    return (
      <img
        src={picture}
        alt=""
        draggable={false}
        className={clsx("shrink-0 rounded-full bg-hover object-cover", size)}
      />
    );
  return (
    <span
      aria-hidden
      data-initials={initialsOf(name)}
      style={{ background: colorOf(name) }}
      className={clsx(
        "grid shrink-0 place-items-center rounded-full font-semibold text-white leading-none before:content-[attr(data-initials)]",
        size,
      )}
    />
  );
}

export function Tag({ children }: { children: ReactNode }): ReactElement {
  return (
    <span className="max-w-full shrink-0 truncate rounded-full border px-2 font-normal text-muted text-xs leading-[18px]">
      {children}
    </span>
  );
}

export function ProgressBar({ percent }: { percent: number }): ReactElement {
  return (
    <span className="flex grow items-center gap-2 tabular-nums">
      <span className="h-1.5 min-w-10 max-w-40 grow overflow-hidden rounded-full bg-line">
        <span className="block h-full rounded-full bg-accent transition-[width]" style={{ width: `${percent}%` }} />
      </span>
      <span className="w-8 text-right text-muted text-xs">{percent}%</span>
    </span>
  );
}
