import type { ReactElement, ReactNode } from "react";
import { Link, type To } from "react-router-dom";

export interface Card {
  id: string;
  name: string;
  description: string;
  facts: string;
  to: To;
  /** A hint of what it holds, as decoration. */
  sketch: ReactNode;
  action?: ReactNode;
}

export function LinesSketch({ lines }: { lines: readonly string[] }): ReactElement {
  return <p className="line-clamp-5 whitespace-pre text-ellipsis text-muted text-xs">{lines.slice(0, 5).join("\n")}</p>;
}

/** The templates of one kind. */
export function Shelf({ title, text, cards }: { title: string; text: string; cards: readonly Card[] }): ReactElement {
  return (
    <section aria-label={title} className="flex flex-col gap-3 p-4">
      <h2 className="font-semibold text-section">
        {title} <span className="ml-1 font-normal text-muted text-sm max-md:ml-0 max-md:block">{text}</span>
      </h2>
      <ul className="grid grid-cols-[repeat(auto-fill,minmax(min(17rem,100%),1fr))] gap-3">
        {cards.map(({ id, name, description, facts, to, sketch, action }) => (
          <li key={id} className="relative flex flex-col rounded-lg border transition-colors hover:border-edge">
            <div
              aria-hidden
              className="flex h-26 flex-col justify-center gap-1 overflow-hidden rounded-t-lg bg-subtle px-3"
            >
              {sketch}
            </div>
            <div className="grow px-3 pt-2.5">
              <h3 className="break-words font-semibold">
                <Link to={to} className="after:absolute after:inset-0">
                  {name}
                </Link>
              </h3>
              <p className="line-clamp-2 break-words text-muted">{description}</p>
            </div>
            <footer className="flex min-h-12 items-center justify-between gap-2 px-3 py-2 text-muted text-xs">
              {facts}
              <span className="relative flex text-ink">{action}</span>
            </footer>
          </li>
        ))}
      </ul>
    </section>
  );
}
