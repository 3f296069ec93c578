// The layout that the parts of a retainer's page share.
import { TriangleAlert } from "lucide-react";
import type { ReactElement, ReactNode } from "react";

interface PartProps {
  title: string;
  note?: string;
  actions?: ReactNode;
  children: ReactNode;
}

export function Part({ title, note, actions, children }: PartProps): ReactElement {
  return (
    <section aria-label={title} className="flex flex-col gap-1.5 px-4 pt-4 pb-2">
      <header className="flex min-h-control flex-wrap items-center gap-2">
        <h2 className="font-semibold text-section">{title}</h2>
        <p className="grow text-muted">{note}</p>
        {actions && <div className="flex flex-wrap gap-2">{actions}</div>}
      </header>
      {children}
    </section>
  );
}

export function Row({ lead, children }: { lead: string; children: ReactNode }): ReactElement {
  return (
    <li className="group flex min-h-8 flex-wrap items-center gap-x-2 border-t max-md:py-1.5">
      <span className="w-48 shrink-0 text-muted tabular-nums max-md:w-full">{lead}</span>
      {children}
    </li>
  );
}

export function Nothing({ children }: { children: string }): ReactElement {
  return <p className="border-t py-1.5 text-muted">{children}</p>;
}

/** Something that waits for a person, with what they can do about it. */
export function Prompt({ text, children }: { text: string; children: ReactNode }): ReactElement {
  return (
    <div className="flex flex-wrap items-center gap-2 border-b bg-subtle px-4 py-1.5">
      <TriangleAlert className="text-warning" />
      <p className="min-w-0 grow basis-56">{text}</p>
      {children}
    </div>
  );
}
