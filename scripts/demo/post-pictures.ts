// Simple illustrations for the demo's posts. Each variant frames its subject differently.
import { ridgesAt } from "./mood-board.ts";
import { type Color, png } from "./png.ts";

const [width, height] = [480, 600];

type Painter = (x: number, y: number, variant: number) => Color;

function pick(colors: [Color, ...Color[]], variant: number): Color {
  return colors[variant % colors.length] ?? colors[0];
}

/** A cup of coffee, from above. */
const cup: Painter = (x, y, variant) => {
  const [dx, dy] = [x - 220 - 20 * (variant % 3), y - 300];
  const radius = Math.hypot(dx, dy);
  const [hx, hy] = [dx / 46, -dy / 46 + 0.2];
  if ((hx * hx + hy * hy - 1) ** 3 < hx * hx * hy ** 3) return [246, 231, 206];
  if (radius < 92) return radius < 80 ? [176, 120, 72] : [120, 72, 42];
  if (radius < 112 || (Math.abs(dy) < 16 && dx > 0 && dx < 156)) return [255, 253, 248];
  if (radius < 176) return [236, 228, 214];
  const table = pick(
    [
      [200, 85, 61],
      [91, 53, 36],
      [122, 148, 122],
    ],
    variant,
  );
  return Math.hypot(dx - 12, dy - 14) < 176 ? [table[0] - 24, table[1] - 20, table[2] - 18] : table;
};

/** A bottle on a shelf. */
const bottle: Painter = (x, y, variant) => {
  const dx = Math.abs(x - 240);
  if (dx < 50 && y > 320 && y < 420)
    return dx < 32 && y > 350 && y < 390 && y % 14 < 4 ? [63, 74, 69] : [250, 247, 242];
  if (y < 470 && Math.hypot(Math.max(0, dx - 40), Math.max(0, 280 - y)) < 30) return [168, 112, 62];
  if (dx < 24 && y > 170 && y < 260) return [44, 50, 47];
  if (y >= 470) return [228, 219, 208];
  if (Math.hypot(x - 200 - 40 * (variant % 3), y - 270) < 170) return [251, 240, 232];
  return pick(
    [
      [244, 205, 188],
      [176, 192, 180],
      [226, 208, 170],
    ],
    variant,
  );
};

const mountains: Painter = (x, y, variant) => ridgesAt(x + 300 + 90 * variant, y - 40);

const painters = { cup, bottle, mountains };
export type Motif = keyof typeof painters;

export const altTexts: Record<Motif, string> = {
  cup: "A cup of coffee from above, with a heart in the foam",
  bottle: "An amber bottle on a pale shelf",
  mountains: "Blue mountain ridges under a low sun",
};

export function postPicture(motif: Motif, variant: number): Uint8Array<ArrayBuffer> {
  return png(width, height, (x, y) => painters[motif](x, y, variant));
}
