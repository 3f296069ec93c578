import { memo, type ReactElement, type ReactNode } from "react";
import ReactMarkdown, { type Components } from "react-markdown";
import remarkBreaks from "remark-breaks";
import remarkGfm from "remark-gfm";
import type { Mention } from "../../../../../db/model/mentions";

interface Node {
  type: string;
  value?: string;
  url?: string;
  data?: { hName: string };
  children?: Node[];
}

const memberId = /^[0-9a-f-]{36}$/i;

function marked(children: Node[]): Node {
  return { type: "strong", data: { hName: "mark" }, children };
}

/** Marks the mentions that the server found. A picked one, `@[Name](id)`, has been read as an @ and a link. */
function markMentions(mentions: readonly Mention[]): (tree: Node) => void {
  const written = mentions
    .map(({ text }) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&"))
    .sort((one, other) => other.length - one.length);
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])(${written.join("|") || "(?!)"})(?![\\p{L}\\p{N}])`, "iu");
  const isPicked = (before: Node | undefined, node: Node | undefined): boolean =>
    before?.type === "text" && Boolean(before.value?.endsWith("@")) && memberId.test(node?.url ?? "");
  const visit = (parent: Node): void => {
    parent.children &&= parent.children.flatMap((node, index, siblings) => {
      if (isPicked(siblings[index - 1], node)) return marked([{ type: "text", value: "@" }, ...(node.children ?? [])]);
      visit(node);
      if (node.type !== "text") return node;
      const text = node.value?.slice(0, isPicked(node, siblings[index + 1]) ? -1 : undefined) ?? "";
      return text
        .split(pattern)
        .map((value, part) => (part % 2 ? marked([{ type: "text", value }]) : { type: "text", value }));
    });
  };
  return visit;
}

/** react-markdown has emptied any address whose scheme is not safe. */
function SafeLink({ href, children }: { href?: string; children?: ReactNode }): ReactNode {
  return href ? (
    <a href={href} title={href} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  ) : (
    children
  );
}

// The page's outline is not a comment's to change.
function Heading({ children }: { children?: ReactNode }): ReactElement {
  return <p className="font-semibold">{children}</p>;
}

const components: Components = {
  ...Object.fromEntries(["h1", "h2", "h3", "h4", "h5", "h6"].map((tag) => [tag, Heading])),
  a: SafeLink,
  // Loading an image would tell its host who has read the comment, and when.
  img: ({ src, alt }) => <SafeLink href={src}>{alt || "Image"}</SafeLink>,
  input: ({ checked }) => <input type="checkbox" disabled checked={checked} aria-label="Done" />,
};

/** HTML in the text stays text. */
export default memo(function Markdown({
  text,
  mentions,
}: {
  text: string;
  mentions: readonly Mention[];
}): ReactElement {
  return (
    <ReactMarkdown remarkPlugins={[remarkGfm, remarkBreaks, [markMentions, mentions]]} components={components}>
      {text}
    </ReactMarkdown>
  );
});
