import { parseEntities } from "parse-entities";

/** What a page's markup holds, before anything is made of it. Entities are decoded, except in JSON. */
export interface PageFacts {
  title: string;
  base?: string;
  /** By `name` or `property`; the first counts. */
  meta: Map<string, string>;
  /** By `itemprop`, likewise. */
  microdata: Map<string, string>;
  linkedData: string[];
  links: string[];
  logoImages: string[];
  icons: { href: string; size: number }[];
}

/** Of each list, so that a huge page costs little memory. */
const mostKept = 2000;
const longestText = 5000;
const longestJson = 200_000;
const touchIconSize = 180;

const microdataNames = ["streetAddress", "postalCode", "addressLocality", "addressRegion", "addressCountry"];

function attribute(element: Element, name: string): string {
  const value = element.getAttribute(name) ?? "";
  return parseEntities(value.slice(0, longestText), { attribute: true }).trim();
}

function keep<Entry>(list: Entry[], entry: Entry): void {
  if (entry && list.length < mostKept) list.push(entry);
}

function keepFirst(map: Map<string, string>, key: string, value: string): void {
  if (key && value.trim() && !map.has(key) && map.size < mostKept) map.set(key, value);
}

/** Text comes in pieces, and an entity can be cut in two between them. */
function wholeText(maxLength: number, onText: (text: string) => void): HTMLRewriterElementContentHandlers {
  let text = "";
  return {
    text: (chunk) => {
      if (text.length < maxLength) text += chunk.text;
      if (!chunk.lastInTextNode) return;
      onText(text.slice(0, maxLength));
      text = "";
    },
  };
}

function looksLikeLogo(image: Element): boolean {
  return ["class", "id", "alt", "src", "itemprop"].some((name) => /logo/i.test(image.getAttribute(name) ?? ""));
}

export async function scanPage(html: string): Promise<PageFacts> {
  const facts: PageFacts = {
    title: "",
    meta: new Map(),
    microdata: new Map(),
    linkedData: [],
    links: [],
    logoImages: [],
    icons: [],
  };
  // A drawing's title is not the page's.
  let isInDrawing = false;
  const noteTitle = (isOfDrawing: boolean): HTMLRewriterElementContentHandlers => ({
    element: () => {
      isInDrawing = isOfDrawing;
    },
  });
  const rewriter = new HTMLRewriter()
    .on("title", noteTitle(false))
    .on("svg title", noteTitle(true))
    .on(
      "title",
      wholeText(longestText, (text) => {
        if (!isInDrawing) facts.title ||= parseEntities(text);
      }),
    )
    .on("base[href]", {
      element: (base) => {
        facts.base ??= attribute(base, "href");
      },
    })
    .on("meta[content]", {
      element: (meta) => {
        const key = attribute(meta, "property") || attribute(meta, "name");
        keepFirst(facts.meta, key.toLowerCase(), attribute(meta, "content"));
        keepFirst(facts.microdata, attribute(meta, "itemprop"), attribute(meta, "content"));
      },
    })
    .on(
      'script[type^="application/ld+json" i]',
      wholeText(longestJson, (json) => keep(facts.linkedData, json)),
    )
    .on("a[href]", { element: (link) => keep(facts.links, attribute(link, "href")) })
    .on("img[src]", {
      element: (image) => {
        if (looksLikeLogo(image)) keep(facts.logoImages, attribute(image, "data-src") || attribute(image, "src"));
      },
    })
    .on('link[href][rel*="icon" i]', {
      element: (icon) => {
        const usualSize = /apple-touch/i.test(attribute(icon, "rel")) ? touchIconSize : 0;
        const size = Number.parseInt(attribute(icon, "sizes"), 10) || usualSize;
        keep(facts.icons, { href: attribute(icon, "href"), size });
      },
    });
  for (const name of microdataNames) {
    rewriter.on(
      `[itemprop="${name}"]`,
      wholeText(longestText, (text) => keepFirst(facts.microdata, name, parseEntities(text))),
    );
  }
  try {
    await rewriter.transform(new Response(html)).arrayBuffer();
  } catch {
    // The parser gives up on some broken markup. What came before it still counts.
  }
  return facts;
}
