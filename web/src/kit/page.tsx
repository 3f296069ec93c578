import { ChevronRight } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Link, useLocation } from "react-router-dom";
import type { Presence } from "../../../party/messages";
import { presence } from "../data/live";
import { useMe } from "../data/me";
import { Avatar } from "../ui/marks";
import { useStore } from "../ui/store";

const shownAvatars = 4;

export function Faces({
  label,
  people,
}: {
  label: string;
  people: readonly { id: string; name: string }[];
}): ReactNode {
  if (!people.length) return null;
  const description = `${label}: ${people.map(({ name }) => name).join(", ")}`;
  return (
    <span
      role="img"
      aria-label={description}
      title={description}
      className="flex shrink-0 animate-appear items-center -space-x-0.5 *:ring-2 *:ring-surface"
    >
      {people.slice(0, shownAvatars).map(({ id, name }) => (
        <Avatar key={id} name={name} isLarge />
      ))}
      {people.length > shownAvatars && (
        <span className="rounded-full bg-hover px-1.5 text-xs leading-6">+{people.length - shownAvatars}</span>
      )}
    </span>
  );
}

/** The colleagues whose tabs pass the test, each once. */
export function Colleagues({ label, where }: { label: string; where: (tab: Presence) => boolean }): ReactNode {
  const me = useMe();
  const here = useStore(presence).filter((tab) => tab.user_id !== me.id && where(tab));
  const people = [...new Map(here.map((tab) => [tab.user_id, { id: tab.user_id, name: tab.user_name }])).values()];
  return <Faces label={label} people={people} />;
}

interface PageProps {
  title: string;
  /** Shown in place of the title, such as a name that can be edited. */
  heading?: ReactNode;
  parent?: { label: string; to: string };
  actions?: ReactNode;
  /** The record whose page this is. Those who have it open in a panel are here too. */
  recordId?: string;
  children: ReactNode;
}

export function Page({ title, heading, parent, actions, recordId, children }: PageProps): ReactElement {
  const { pathname } = useLocation();
  return (
    <>
      <title>{`${title} · Revel`}</title>
      <header className="flex min-h-12 shrink-0 items-center gap-2 border-b px-4 py-1">
        {parent && (
          <Link
            to={parent.to}
            className={`${heading ? "-mr-3" : "-mr-1"} flex shrink-0 items-center gap-1 text-muted hover:text-ink max-md:hidden`}
          >
            {parent.label}
            <ChevronRight />
          </Link>
        )}
        <h1 className="flex min-w-0 grow font-semibold text-title tracking-tight max-md:text-section">
          {heading ?? <span className="truncate">{title}</span>}
        </h1>
        <Colleagues
          label="Also on this page"
          where={({ page, record_id }) => page === pathname || record_id === recordId}
        />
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
