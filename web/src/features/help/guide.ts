// Reads and searches the pages of docs/guide. No I/O here.
import { searchTextOf, termsOf } from "../../../../db/model/search-text";

interface GuideSection {
  /** As GitHub makes it, so that one link works in both places. Empty for the text under the title. */
  anchor: string;
  heading: string;
  depth: number;
  /** Of its heading in the page's Markdown, from 1. */
  line: number;
  text: string;
}

export interface GuidePage {
  slug: string;
  title: string;
  summary: string;
  markdown: string;
  sections: GuideSection[];
}

function plain(markdown: string): string {
  return markdown
    .replace(/^[\s|:-]+$/gm, "")
    .replace(/^\s*(?:[-*>]|\d+\.|```\w*)(?=\s|$)/gm, "")
    .replace(/!?\[([^\]]*)\]\([^)]*\)/g, "$1")
    .replace(/\*\*|`/g, "")
    .replace(/\s*\|[\s|]*/g, " · ")
    .replace(/\s+/g, " ")
    .replace(/^[ ·]+|[ ·]+$/g, "");
}

function sectionsOf(markdown: string): GuideSection[] {
  const sections: GuideSection[] = [];
  const seen = new Map<string, number>();
  let isCode = false;
  for (const [index, line] of markdown.split(/\r?\n/).entries()) {
    if (line.trimStart().startsWith("```")) isCode = !isCode;
    const [, marks, words] = (!isCode && /^(#{1,6}) +(.+)/.exec(line)) || [];
    const current = sections.at(-1);
    if (!marks || !words) {
      if (current) current.text += `${line}\n`;
      continue;
    }
    const heading = plain(words);
    const stem = heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, "")
      .replaceAll(" ", "-");
    const repeats = seen.get(stem) ?? 0;
    seen.set(stem, repeats + 1);
    const anchor = repeats ? `${stem}-${repeats}` : stem;
    sections.push({ anchor: current ? anchor : "", heading, depth: marks.length, line: index + 1, text: "" });
  }
  return sections;
}

export function readPage(path: string, markdown: string): GuidePage {
  const slug = path.replace(/^.*\/|\.md$/g, "");
  const sections = sectionsOf(markdown);
  const topics = sections.filter(({ depth }) => depth === 2).map(({ heading }) => heading);
  return {
    slug,
    title: sections[0]?.heading ?? slug,
    summary: topics.length > 1 ? topics.join(" · ") : plain(sections[0]?.text ?? ""),
    markdown,
    sections: sections.map((section) => ({ ...section, text: plain(section.text) })),
  };
}

export function helpPath(slug: string, anchor = ""): string {
  return `/help/${slug}${anchor && `#${anchor}`}`;
}

/** Where a link of the guide leads in the app. Undefined for another site, or a file outside the guide. */
export function pathOfLink(href: string, from: string): string | undefined {
  const [isInside, slug = from, anchor] = /^(?:(?:\.\/)?([\w-]+)\.md)?(?:#(.+))?$/.exec(href) ?? [];
  return isInside ? helpPath(slug, anchor) : undefined;
}

export interface GuideHit {
  page: GuidePage;
  section: GuideSection;
  excerpt: string;
}

const fillers = new Set(
  "a an and are can do does for how i in is it my of on the to what when where why with".split(" "),
);
const excerptLength = 220;

/** The starts of words to look for. "How do I void invoices?" gives "void" and "invoic". */
export function stemsOf(query: string): string[] {
  const words = searchTextOf(query).split(" ");
  const telling = words.filter((word) => !fillers.has(word));
  const stems = (telling.length ? telling : words).map((word) => word.replace(/(?<=.{4})(?:ing|e[sd]?|s)$/, ""));
  return termsOf(stems.join(" ")).map(({ keyPrefix }) => keyPrefix);
}

export function countStems(text: string, stems: readonly string[]): number {
  const words = searchTextOf(text).split(" ");
  return stems.filter((stem) => words.some((word) => word.startsWith(stem))).length;
}

function excerptOf(text: string, stems: readonly string[]): string {
  const sentences = text.split(/(?<=[.?·]) /);
  const counts = sentences.map((sentence) => countStems(sentence, stems));
  const rest = sentences.slice(counts.indexOf(Math.max(...counts))).join(" ");
  return rest.length > excerptLength ? `${rest.slice(0, rest.lastIndexOf(" ", excerptLength))} …` : rest;
}

/** The sections that hold every word, those with the words in their heading or their page's title first. */
export function searchGuide(pages: readonly GuidePage[], query: string): GuideHit[] {
  const stems = stemsOf(query);
  if (!stems.length) return [];
  return pages
    .flatMap((page) => page.sections.map((section) => ({ page, section })))
    .filter(
      ({ page, section }) => countStems(`${page.title} ${section.heading} ${section.text}`, stems) === stems.length,
    )
    .map(({ page, section }) => {
      const excerpt = excerptOf(section.text, stems);
      const score =
        3 * countStems(section.heading, stems) + 2 * countStems(page.title, stems) + countStems(excerpt, stems);
      return { page, section, excerpt, score };
    })
    .sort((a, b) => b.score - a.score);
}
