import { type Color, png } from "./png.ts";

/** From the nearest ridge to the farthest. */
const ridges: Color[] = [
  [22, 52, 78],
  [44, 92, 122],
  [98, 146, 170],
  [168, 198, 210],
];

export function ridgesAt(x: number, y: number): Color {
  const ridge = ridges.find(
    (_, index) =>
      y > 440 - index * 70 + 34 * Math.sin(x / (90 + index * 25) + index * 2) + 12 * Math.sin(x / 31 + index),
  );
  if (ridge) return ridge;
  return Math.hypot(x - 700, y - 120) < 52 ? [250, 190, 110] : [238, 232 - Math.round(y / 20), 222];
}

export function moodBoard(): Uint8Array<ArrayBuffer> {
  return png(960, 540, ridgesAt);
}
