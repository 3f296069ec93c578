// The ways in which channels count a text.
import { captionParts } from "./caption-parts";

export type Counting = "characters" | "utf16" | "bytes" | "weighted";

const pictograph = String.raw`\p{Extended_Pictographic}[\p{Emoji_Modifier}\uFE0F\u{E0020}-\u{E007F}]*`;
const emoji = String.raw`\p{Regional_Indicator}{2}|[#*\d]\uFE0F?\u20E3|${pictograph}(?:\u200D${pictograph})*`;
/** What a reader sees as one sign. Hangul can be spelt out of its parts. */
const signs = new RegExp(String.raw`(?<emoji>${emoji})|[^][\p{M}\u1160-\u11FF]*`, "gu");

/** From version 3 of X's twitter-text configuration. */
const x = {
  linkWeight: 23,
  lightRanges: [
    [0, 4351],
    [8192, 8205],
    [8208, 8223],
    [8242, 8247],
  ],
} as const;

function weightOnX(sign: string, isEmoji: boolean): number {
  if (isEmoji && sign.length > 1) return 2;
  const points = Array.from(sign.normalize("NFC"), (character) => character.codePointAt(0) ?? 0);
  return points.reduce(
    (sum, point) => sum + (x.lightRanges.some(([from, to]) => point >= from && point <= to) ? 1 : 2),
    0,
  );
}

const encoder = new TextEncoder();

const weights: Record<Counting, (sign: string, isEmoji: boolean) => number> = {
  characters: (sign) => [...sign].length,
  utf16: (sign) => sign.length,
  bytes: (sign) => encoder.encode(sign).length,
  weighted: weightOnX,
};

function* weighed(text: string, counting: Counting): Generator<[start: number, weight: number]> {
  const links = counting === "weighted" ? captionParts(text).filter(({ kind }) => kind === "link") : [];
  let from = 0;
  for (const link of [...links, undefined]) {
    for (const { 0: sign, index, groups } of text.slice(from, link?.start).matchAll(signs))
      yield [from + index, weights[counting](sign, Boolean(groups?.emoji))];
    if (!link) return;
    yield [link.start, x.linkWeight];
    from = link.start + link.text.length;
  }
}

export interface Measure {
  length: number;
  /** The index in the text of the first sign or link that does not fit. */
  overflowsAt?: number;
}

export function measure(text: string, counting: Counting, limit = Number.POSITIVE_INFINITY): Measure {
  const result: Measure = { length: 0 };
  for (const [start, weight] of weighed(text, counting)) {
    result.length += weight;
    if (result.length > limit) result.overflowsAt ??= start;
  }
  return result;
}
