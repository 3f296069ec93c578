// Windows differ in size and scroll, so a pointer's place is told from the card or the column beneath it.
import type { CursorPosition } from "../../../party/messages";

const boardSelector = "section[aria-label=Board]";
const anchorSelector = `${boardSelector} :is([data-card], [data-column])`;

export interface Point {
  x: number;
  y: number;
}

/** Only the end of an id, because a freelancer may be at the same board. */
function nameOf({ dataset }: HTMLElement): string {
  const view = new URLSearchParams(location.search).get("view") ?? "";
  return `${view.slice(0, 40)}/${(dataset.card ?? dataset.column)?.slice(-12)}`;
}

/** Looks through the card that is being dragged, and its wrapper. */
function elementAt({ x, y }: Point): Element | undefined {
  const isFlying = (element: Element): boolean =>
    Boolean(element.closest("[aria-hidden].cursor-grabbing, :has(> [aria-hidden].cursor-grabbing)"));
  return document.elementsFromPoint(x, y).find((element) => !isFlying(element));
}

function anchorAt(point: Point): HTMLElement | undefined {
  return elementAt(point)?.closest<HTMLElement>(anchorSelector) ?? undefined;
}

/** Cards wrap differently, so both measures are shares of the card. Down a column, `y` is in pixels. */
function frameOf(anchor: HTMLElement): { left: number; top: number; width: number; height: number } {
  const { left, top, width, height } = anchor.getBoundingClientRect();
  if (anchor.dataset.card) return { left, top, width, height };
  return { left, top: top - (anchor.querySelector("[data-card]")?.parentElement?.scrollTop ?? 0), width, height: 1 };
}

/** Undefined between columns, where the last place still holds, and null off the board. */
export function positionOf(point: Point): CursorPosition | null | undefined {
  const anchor = anchorAt(point);
  if (!anchor) return elementAt(point)?.closest(boardSelector) ? undefined : null;
  const { left, top, width, height } = frameOf(anchor);
  const rounded = (value: number): number => Math.round(value * 1000) / 1000;
  return { anchor: nameOf(anchor), x: rounded((point.x - left) / width), y: rounded((point.y - top) / height) };
}

/** Undefined if that place is filtered out, scrolled away or covered in this window. */
export function pointOf(position: CursorPosition): Point | undefined {
  const anchor = [...document.querySelectorAll<HTMLElement>(anchorSelector)].find(
    (element) => nameOf(element) === position.anchor,
  );
  if (!anchor) return undefined;
  const { left, top, width, height } = frameOf(anchor);
  const point = { x: left + position.x * width, y: top + position.y * height };
  return anchor.contains(anchorAt(point) ?? null) ? point : undefined;
}
