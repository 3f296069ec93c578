import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import { type ReactElement, useLayoutEffect, useRef } from "react";
import { Link, type To } from "react-router-dom";

export interface TabLink {
  label: string;
  icon?: LucideIcon;
  to: To;
  isCurrent: boolean;
}

/** On a phone the tabs scroll sideways, and the current one may be out of sight. */
function reveal(tab: HTMLElement | null): void {
  const bar = tab?.parentElement;
  if (tab && bar) bar.scrollLeft = tab.offsetLeft - (bar.clientWidth - tab.clientWidth) / 2;
}

/** Views of one thing. They are links, so each has an address. */
export function Tabs({ label, tabs }: { label: string; tabs: TabLink[] }): ReactElement {
  const current = useRef<HTMLAnchorElement>(null);
  // Measuring lays out the whole page, so it is done only when the tabs have changed.
  const look = tabs.map(({ label, isCurrent }) => `${label} ${isCurrent}`).join();
  useLayoutEffect(() => void (look && reveal(current.current)), [look]);
  return (
    <nav aria-label={label} className="relative flex max-w-full gap-0.5 overflow-x-auto [scrollbar-width:none]">
      {tabs.map(({ label, icon: Icon, to, isCurrent }) => (
        <Link
          key={label}
          ref={isCurrent ? current : undefined}
          to={to}
          aria-current={isCurrent ? "page" : undefined}
          className={clsx(
            "flex h-control shrink-0 items-center gap-1.5 rounded-md px-2.5 font-medium",
            isCurrent ? "bg-hover" : "text-muted hover:text-ink",
          )}
        >
          {Icon && <Icon />}
          {label}
        </Link>
      ))}
    </nav>
  );
}
