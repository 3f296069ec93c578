// The links, hashtags and mentions in a caption. No Zod: the editor and the previews use it.

export interface CaptionPart {
  kind: "text" | "link" | "hashtag" | "mention";
  text: string;
  start: number;
}

const marked =
  /(?<link>https?:\/\/\S+)|(?<hashtag>[#＃][\p{L}\p{M}\p{N}_]+)|(?<![\p{L}\p{N}_])(?<mention>@\w+(?:\.\w+)*)/gu;

/** The whole caption, in order. */
export function captionParts(caption: string): CaptionPart[] {
  const parts: CaptionPart[] = [];
  let end = 0;
  for (const { 0: text, index: start, groups } of caption.matchAll(marked)) {
    if (start > end) parts.push({ kind: "text", text: caption.slice(end, start), start: end });
    parts.push({ kind: groups?.link ? "link" : groups?.hashtag ? "hashtag" : "mention", text, start });
    end = start + text.length;
  }
  return end < caption.length ? [...parts, { kind: "text", text: caption.slice(end), start: end }] : parts;
}
