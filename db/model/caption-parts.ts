// The links, hashtags and mentions in a caption. No Zod: the editor and the previews use it.
import topLevelDomains from "tlds";

export interface CaptionPart {
  kind: "text" | "link" | "hashtag" | "mention";
  text: string;
  start: number;
}

const ending = `(?:${topLevelDomains.join("|")})(?![a-z0-9@+-])`;
const letter = String.raw`[\p{Script=Latin}\d]`;
const bareHost = String.raw`(?<![\p{Script=Latin}\d@$#_./-])(?:${letter}(?:${letter}|[_-]){0,62}\.){1,10}${ending}`;
const anyName = String.raw`[\p{L}\p{M}\d_-]{1,63}`;
const fullHost = String.raw`(?<![a-z0-9@$#])https?://(?:(?:${anyName}\.){1,10}${ending}|[\w-]+(?:\.[\w-]+)*)`;
const inPath = String.raw`[\p{Script=Latin}\p{Script=Cyrillic}\d!*';:=+,.$/%#?&@_~|\[\]-]`;
// Punctuation at the end belongs to the sentence, and so does a bracket that was not opened in the path.
const path = String.raw`[/?](?:${inPath}|\(${inPath}*\))*(?<=[\p{L}\d=_#/+&)-])`;

const link = String.raw`(?:${fullHost}|${bareHost})(?::\d{1,5})?(?:${path})?`;
const hashtag = String.raw`[#＃][\p{L}\p{N}_][\p{L}\p{M}\p{N}_]*`;
const mention = String.raw`(?<![\p{L}\p{N}_])@\w+(?:\.\w+)*`;
const marked = new RegExp(`(?<link>${link})|(?<hashtag>${hashtag})|${mention}`, "giu");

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
