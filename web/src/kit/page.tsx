import { ChevronRight } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Link, useLocation } from "react-router-dom";
import type { Presence } from "../../../party/messages";
import { presence } from "../data/live";
import { useMe } from "../data/me";
import { Avatar } from "../ui/marks";
import { useStore } from "../ui/store";

const shownAvatars = 4;

/** The colleagues whose tabs pass the test, each once. */
export function Colleagues({ label, where }: { label: string; where: (tab: Presence) => boolean }): ReactNode {
  const me = useMe();
  const here = useStore(presence).filter((tab) => tab.user_id !== me.id && where(tab));
  const people = [...new Map(here.map((tab) => [tab.user_id, tab])).values()];
  if (!people.length) return null;
  const description = `${label}: ${people.map(({ user_name }) => user_name).join(", ")}`;
  return (
    <span
      role="img"
      aria-label={description}
      title={description}
      className="flex shrink-0 animate-appear items-center -space-x-1 *:ring-2 *:ring-surface"
    >
      {people.slice(0, shownAvatars).map(({ user_id, user_name }) => (
        <Avatar key={user_id} name={user_name} isLarge />
      ))}
      {people.length > shownAvatars && (
        <span className="rounded-full bg-hover px-1.5 text-xs leading-6">+{people.length - shownAvatars}</span>
      )}
    </span>
  );
}

interface PageProps {
  title: string;
  /** Shown in place of the title, such as a name that can be edited. */
  heading?: ReactNode;
  parent?: { label: string; to: string };
  actions?: ReactNode;
  children: ReactNode;
}

export function Page({ title, heading, parent, actions, children }: PageProps): ReactElement {
  const { pathname } = useLocation();
  return (
    <>
      <title>{`${title} · Revel`}</title>
      <header className="flex min-h-12 shrink-0 items-center gap-2 border-b px-4 py-1">
        {parent && (
          <Link
            to={parent.to}
            className="-mr-3 flex shrink-0 items-center gap-1 text-muted hover:text-ink max-md:hidden"
          >
            {parent.label}
            <ChevronRight />
          </Link>
        )}
        <h1 className="flex min-w-0 grow font-semibold text-title tracking-tight max-md:text-section">
          {heading ?? <span className="truncate">{title}</span>}
        </h1>
        <Colleagues label="Also on this page" where={({ page }) => page === pathname} />
        {actions}
      </header>
      {children}
    </>
  );
}

/** For a page that reads from top to bottom, rather than filling the window with a list. */
export function PageBody({ children }: { children: ReactNode }): ReactElement {
  return <div className="relative min-h-0 grow basis-0 overflow-y-auto">{children}</div>;
}
