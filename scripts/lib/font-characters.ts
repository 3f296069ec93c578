// Reads the character map of a TrueType or WOFF2 file. The font libraries unpack Brotli in JavaScript, which is slow for 500 files.
import { brotliDecompressSync } from "node:zlib";

const woff2HeaderBytes = 48;
const knownTags = { cmap: 0, glyf: 10, loca: 11, spelledOut: 63 };

function cmapOfTrueType(file: Buffer): Buffer {
  // The directory of tables comes first: a tag, a checksum, an offset and a length for each.
  return file.subarray(file.readUInt32BE(file.indexOf("cmap") + 8));
}

function cmapOfWoff2(file: Buffer): Buffer {
  let at = woff2HeaderBytes;
  const readBase128 = (sum = 0): number => {
    const byte = file.readUInt8(at++);
    return byte & 0x80 ? readBase128(sum * 128 + (byte & 0x7f)) : sum * 128 + byte;
  };
  let [tableStart, cmapStart] = [0, 0];
  for (let table = 0; table < file.readUInt16BE(12); table++) {
    const flags = file.readUInt8(at++);
    const [tag, transform] = [flags & 0x3f, flags >> 6];
    if (tag === knownTags.spelledOut) at += 4;
    if (tag === knownTags.cmap) cmapStart = tableStart;
    const length = readBase128();
    const isTransformed = tag === knownTags.glyf || tag === knownTags.loca ? transform !== 3 : transform !== 0;
    tableStart += isTransformed ? readBase128() : length;
  }
  return brotliDecompressSync(file.subarray(at, at + file.readUInt32BE(20))).subarray(cmapStart);
}

function span(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** Format 4, for the first 65,536 code points. */
function inSegments(map: Buffer): number[] {
  const columnBytes = map.readUInt16BE(6);
  return span(0, columnBytes / 2 - 1).flatMap((segment) => {
    const place = (column: number): number => 16 + column * columnBytes + segment * 2;
    const first = map.readUInt16BE(place(1));
    const [delta, offset] = [map.readUInt16BE(place(2)), map.readUInt16BE(place(3))];
    const glyphOf = (code: number): number =>
      offset ? map.readUInt16BE(place(3) + offset + (code - first) * 2) : (code + delta) & 0xffff;
    return span(first, map.readUInt16BE(14 + segment * 2)).filter((code) => code !== 0xffff && glyphOf(code));
  });
}

/** Format 12, for all of Unicode. */
function inGroups(map: Buffer): number[] {
  return span(0, map.readUInt32BE(12) - 1).flatMap((group) =>
    span(map.readUInt32BE(16 + group * 12), map.readUInt32BE(20 + group * 12)),
  );
}

/** Every character that the font has a glyph for. */
export function charactersOf(file: Buffer): string {
  const cmap = file.toString("latin1", 0, 4) === "wOF2" ? cmapOfWoff2(file) : cmapOfTrueType(file);
  const maps = span(0, cmap.readUInt16BE(2) - 1).map((index) => cmap.subarray(cmap.readUInt32BE(8 + index * 8)));
  const [whole, basic] = [12, 4].map((format) => maps.find((map) => map.readUInt16BE(0) === format));
  return String.fromCodePoint(...(whole ? inGroups(whole) : basic ? inSegments(basic) : []));
}
