import clsx from "clsx";
import { SearchX } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect } from "react";
import { Link, NavLink, useLocation } from "react-router-dom";
import { ShortcutTable } from "../../kit/shortcuts";
import { counted } from "../../ui/format";
import { EmptyState } from "../../ui/states";
import { Article } from "./article";
import { countStems, type GuidePage, helpPath, searchGuide, stemsOf } from "./guide";
import { chapters, guidePages, shortcutsPage } from "./pages";

const entryClass = "block rounded-md px-2 py-1.5 hover:bg-subtle";

export function Contents(): ReactElement {
  return (
    <div className="mx-auto grid max-w-6xl gap-x-6 gap-y-7 px-2 py-5 md:grid-cols-2 md:px-4 xl:grid-cols-3">
      {chapters.map(({ title, pages }) => (
        <section key={title} aria-label={title} className="min-w-0">
          <h2 className="mx-2 mb-1 border-b pb-2 font-semibold text-section">{title}</h2>
          {pages.map(({ slug, title, summary }) => (
            <Link key={slug} to={helpPath(slug)} className={entryClass}>
              <span className="font-medium text-accent">{title}</span>
              <span className="block truncate text-muted text-xs">{summary}</span>
            </Link>
          ))}
        </section>
      ))}
    </div>
  );
}

function Marked({ text, stems }: { text: string; stems: string[] }): ReactNode {
  return text.split(/([\p{L}\p{N}]+)/u).map((part, index) =>
    countStems(part, stems) ? (
      <mark key={index} className="rounded-sm bg-accent-soft text-accent">
        {part}
      </mark>
    ) : (
      part
    ),
  );
}

const shownHits = 30;

export function Results({ query }: { query: string }): ReactElement {
  const [hits, stems] = [searchGuide(guidePages, query), stemsOf(query)];
  if (!hits.length)
    return (
      <EmptyState icon={SearchX} title="Nothing in the guide matches" text="Try fewer words, or another word for it.">
        <Link to="/help" className="link">
          Show all topics
        </Link>
      </EmptyState>
    );
  return (
    <section aria-label="Search results" className="mx-auto max-w-3xl px-2 py-5">
      <p role="status" className="px-2 pb-2 text-muted">
        {hits.length > shownHits ? `The best ${shownHits} of ${hits.length} results` : counted(hits.length, "result")}
      </p>
      {hits.slice(0, shownHits).map(({ page, section, excerpt }) => (
        <Link
          key={page.slug + section.anchor}
          to={helpPath(page.slug, section.anchor)}
          className={clsx(entryClass, "mb-2 break-words")}
        >
          <span className="block font-semibold">
            <Marked text={section.anchor ? `${page.title} › ${section.heading}` : page.title} stems={stems} />
          </span>
          <span className="text-muted">
            <Marked text={excerpt} stems={stems} />
          </span>
        </Link>
      ))}
    </section>
  );
}

function Topics({ page }: { page: GuidePage }): ReactElement {
  const linkClass = ({ isActive }: { isActive: boolean }): string =>
    clsx("block truncate rounded-md px-2 py-1", isActive ? "bg-hover font-medium" : "text-muted hover:text-ink");
  const related = chapters.find(({ pages }) => pages.includes(page));
  const headings = page.sections.filter(({ depth }) => depth === 2);
  return (
    <nav
      aria-label="Guide"
      className="flex w-52 shrink-0 flex-col gap-5 max-lg:w-full max-lg:border-t max-lg:pt-4 lg:sticky lg:top-6"
    >
      {page !== shortcutsPage && headings.length > 1 && (
        <div className="max-lg:hidden">
          <p className="px-2 pb-1 font-semibold">On this page</p>
          {headings.map(({ anchor, heading }) => (
            <Link key={anchor} to={helpPath(page.slug, anchor)} className={linkClass({ isActive: false })}>
              {heading}
            </Link>
          ))}
        </div>
      )}
      <div>
        <p className="px-2 pb-1 font-semibold">{related?.title}</p>
        {related?.pages.map(({ slug, title }) => (
          <NavLink key={slug} to={helpPath(slug)} className={linkClass}>
            {title}
          </NavLink>
        ))}
        <Link to="/help" className="link block px-2 py-1">
          All topics
        </Link>
      </div>
    </nav>
  );
}

export function Topic({ page }: { page: GuidePage }): ReactElement {
  const location = useLocation();
  // The page scrolls inside the shell, and is drawn after the browser has looked for the anchor.
  useEffect(() => void document.getElementById(location.hash.slice(1))?.scrollIntoView(), [location]);
  return (
    <div className="mx-auto flex max-w-5xl items-start gap-x-10 gap-y-6 px-4 pt-6 pb-16 max-lg:flex-col md:px-8">
      <article className="min-w-0 grow max-lg:w-full">
        {page === shortcutsPage ? <ShortcutTable Heading="h2" /> : <Article page={page} />}
      </article>
      <Topics page={page} />
    </div>
  );
}
