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

export function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  if (first === 0xef && second === 0xbb) return "utf-8";
  try {
    for (const _ of decode(chunksOf(bytes), "utf-8", true));
    return "utf-8";
  } catch {
    return "windows-1252";
  }
}
