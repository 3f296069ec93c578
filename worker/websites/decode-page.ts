const byteOrderMarks: [encoding: string, mark: number[]][] = [
  ["utf-8", [0xef, 0xbb, 0xbf]],
  ["utf-16le", [0xff, 0xfe]],
  ["utf-16be", [0xfe, 0xff]],
];

const searchedForMeta = 4096;

function decoded(bytes: Uint8Array, encoding: string | undefined, fatal = false): string | undefined {
  try {
    return encoding && new TextDecoder(encoding, { fatal, ignoreBOM: false }).decode(bytes);
  } catch {
    // An unknown encoding, or bytes that do not fit it: the next guess gets its turn.
    return undefined;
  }
}

function charsetIn(text: string | null | undefined): string | undefined {
  return /charset\s*=\s*["']?\s*([\w:.-]+)/i.exec(text ?? "")?.[1];
}

/** A page's text, by the signs that a browser goes by and in their order. */
export function decodePage(bytes: Uint8Array, contentType: string | null): string {
  const [marked] = byteOrderMarks.find(([, mark]) => mark.every((byte, index) => bytes[index] === byte)) ?? [];
  const head = String.fromCharCode(...bytes.subarray(0, searchedForMeta));
  // A meta element that can be read as ASCII is not in UTF-16, whatever it says.
  const declared = charsetIn(/<meta[^>]+charset[^>]+/i.exec(head)?.[0])?.replace(/^utf-16.*/i, "utf-8");
  return (
    decoded(bytes, marked) ??
    decoded(bytes, charsetIn(contentType)) ??
    decoded(bytes, declared) ??
    decoded(bytes, "utf-8", true) ??
    new TextDecoder("windows-1252").decode(bytes)
  );
}
