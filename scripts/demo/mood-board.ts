// Draws a PNG, so that the repository need not hold one.
import { crc32, deflateSync } from "node:zlib";

const [width, height] = [960, 540];

type Color = [red: number, green: number, blue: number];

/** From the nearest ridge to the farthest. */
const ridges: Color[] = [
  [22, 52, 78],
  [44, 92, 122],
  [98, 146, 170],
  [168, 198, 210],
];

function colorAt(x: number, y: number): Color {
  const ridge = ridges.find(
    (_, index) =>
      y > 440 - index * 70 + 34 * Math.sin(x / (90 + index * 25) + index * 2) + 12 * Math.sin(x / 31 + index),
  );
  if (ridge) return ridge;
  return Math.hypot(x - 700, y - 120) < 52 ? [250, 190, 110] : [238, 232 - Math.round(y / 20), 222];
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  const framed = Buffer.alloc(body.length + 8);
  framed.writeUInt32BE(data.length);
  body.copy(framed, 4);
  framed.writeUInt32BE(crc32(body), body.length + 4);
  return framed;
}

export function moodBoard(): Uint8Array<ArrayBuffer> {
  // Eight bits a channel, RGB.
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 2, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  // Each row starts with its filter, which is none.
  const rows = Array.from({ length: height }, (_, y) =>
    Buffer.from([0, ...Array.from({ length: width }, (_, x) => colorAt(x, y)).flat()]),
  );
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", header),
    chunk("IDAT", deflateSync(Buffer.concat(rows))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}
