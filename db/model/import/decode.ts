const chunkBytes = 64 * 1024;

export function* chunksOf(bytes: Uint8Array, size = chunkBytes): Generator<Uint8Array> {
  for (let start = 0; start < bytes.length; start += size) yield bytes.subarray(start, start + size);
}

/** The text piece by piece, without its byte-order mark. */
export function* decode(chunks: Iterable<Uint8Array>, encoding = "utf-8", fatal = false): Generator<string> {
  const decoder = new TextDecoder(encoding, { fatal, ignoreBOM: false });
  for (const chunk of chunks) yield decoder.decode(chunk, { stream: true });
  yield decoder.decode();
}

/** What Excel writes on Western and Central European Windows, on a Mac and in Cyrillic; and UTF-8 with a flaw. */
const olderEncodings = ["windows-1252", "windows-1250", "macintosh", "windows-1251", "utf-8"];

/** Marks of the wrong encoding: "Ma³gorzata", "JosŽ", "Èâàí", "Josй", "Jos√©". */
const oddity =
  /\p{L}[^\0-\x7f\p{L}\p{M}\s’‘´–—·…•“”„]\p{L}|\p{Ll}[^\0-\x7f\P{Lu}]|[^\0-\x7f\P{sc=Latin}]{5}|[a-z]\p{sc=Cyrillic}|\p{sc=Cyrillic}[a-z]|[\x80-\x9f√\ufffd]/gu;
/** Letters in places where no language has them, as Central European text read as Western ("Dvoøák") and the reverse. */
const misplacedLetter = /[ìù]\p{Ll}|[øõ]\p{L}*[áíýšž]|[áíýšž]\p{L}*[øèì]|[èÈ][aáeiío]|yõ|[ŕĺ]|ăo/gu;

const sampledChunks = 4;

/** The first under which the text looks least odd. */
function likeliestEncoding(bytes: Uint8Array): string {
  const sample = [...chunksOf(bytes)].filter((chunk) => chunk.some((byte) => byte > 127)).slice(0, sampledChunks);
  const odd = olderEncodings.map((encoding) => {
    const text = [...decode(sample, encoding)].join("");
    return (text.match(oddity)?.length ?? 0) + (text.match(misplacedLetter)?.length ?? 0);
  });
  return olderEncodings[odd.indexOf(Math.min(...odd))] as string;
}

export function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  if (first === 0xef && second === 0xbb) return "utf-8";
  try {
    for (const _ of decode(chunksOf(bytes), "utf-8", true));
    return "utf-8";
  } catch {
    return likeliestEncoding(bytes);
  }
}
