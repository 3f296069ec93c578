import "./article.css";
import { type ReactElement, type ReactNode, useMemo } from "react";
import ReactMarkdown, { type Components, type ExtraProps } from "react-markdown";
import { Link } from "react-router-dom";
import remarkGfm from "remark-gfm";
import { type GuidePage, helpPath, pathOfLink } from "./guide";

function componentsOf({ slug, sections }: GuidePage): Components {
  const heading =
    (Tag: "h2" | "h3" | "h4") =>
    ({ node, children }: ExtraProps & { children?: ReactNode }): ReactElement => {
      const anchor = sections.find(({ line }) => line === node?.position?.start.line)?.anchor;
      return (
        <Tag id={anchor}>
          <Link to={helpPath(slug, anchor)}>{children}</Link>
        </Tag>
      );
    };
  return {
    // The title bar has it.
    h1: () => null,
    h2: heading("h2"),
    h3: heading("h3"),
    h4: heading("h4"),
    a: ({ href = "", children }) => {
      const path = pathOfLink(href, slug);
      if (path) return <Link to={path}>{children}</Link>;
      if (/^https?:/.test(href))
        return (
          <a href={href} target="_blank" rel="noopener noreferrer">
            {children}
          </a>
        );
      // The pages for developers and operators come with the source, and not with the app.
      return (
        <>
          {children} (<code>{new URL(href, "file:///docs/guide/").pathname.slice(1)}</code> in Revel's source)
        </>
      );
    },
    table: ({ children }) => (
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a wide table.
      <div tabIndex={0} className="overflow-x-auto">
        <table>{children}</table>
      </div>
    ),
  };
}

export function Article({ page }: { page: GuidePage }): ReactElement {
  return useMemo(
    () => (
      <div className="markdown guide">
        <ReactMarkdown remarkPlugins={[remarkGfm]} components={componentsOf(page)}>
          {page.markdown}
        </ReactMarkdown>
      </div>
    ),
    [page],
  );
}
