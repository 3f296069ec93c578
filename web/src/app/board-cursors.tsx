import { MousePointer2 } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect, useReducer } from "react";
import type { CursorPosition } from "../../../party/messages";
import { cursors, tellCursor } from "../data/live";
import { useMe } from "../data/me";
import { useUrlParams } from "../kit/url-state";
import { colorOf } from "../ui/marks";
import { useStore } from "../ui/store";
import { type Point, pointOf, positionOf } from "./board-places";

const sendEveryMs = 100;
/** Cards move under a resting pointer, and nothing tells of that. */
const redrawEveryMs = 250;

function shareOwnCursor(): () => void {
  let pointer: Point | undefined;
  let told = "null";
  let timer: ReturnType<typeof setTimeout> | undefined;
  const tell = (): void => {
    timer = undefined;
    const position = pointer ? positionOf(pointer) : null;
    if (position === undefined || JSON.stringify(position) === told) return;
    told = JSON.stringify(position);
    tellCursor(position);
  };
  const moveTo = (point: Point | undefined): void => {
    pointer = point;
    timer ??= setTimeout(tell, sendEveryMs);
  };

  const ended = new AbortController();
  const options = { signal: ended.signal, passive: true };
  addEventListener(
    "pointermove",
    (event) => moveTo(event.pointerType === "touch" ? undefined : { x: event.clientX, y: event.clientY }),
    options,
  );
  addEventListener("scroll", () => moveTo(pointer), { ...options, capture: true });
  document.documentElement.addEventListener("pointerleave", () => moveTo(undefined), options);
  document.addEventListener("visibilitychange", () => moveTo(undefined), options);
  return () => {
    ended.abort();
    clearTimeout(timer);
    if (told !== "null") tellCursor(null);
  };
}

function Cursor({ name, position }: { name: string; position: CursorPosition }): ReactNode {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    const timer = setInterval(redraw, redrawEveryMs);
    addEventListener("scroll", redraw, { capture: true, passive: true });
    return () => {
      clearInterval(timer);
      removeEventListener("scroll", redraw, { capture: true });
    };
  }, []);
  const point = pointOf(position);
  const color = colorOf(name);
  return (
    point && (
      <div
        data-cursor={name}
        style={{ translate: `${point.x}px ${point.y}px` }}
        className="absolute ease-linear motion-safe:transition-[translate] motion-safe:duration-100"
      >
        <MousePointer2 fill={color} className="!size-5 -m-[3px] text-white" />
        <span
          style={{ background: color }}
          className="ml-3 block max-w-40 truncate rounded-md rounded-tl-none px-1.5 py-0.5 font-medium text-white text-xs"
        >
          {name}
        </span>
      </div>
    )
  );
}

/** Colleagues' pointers, over whichever board the page shows. */
export default function BoardCursors(): ReactElement {
  const me = useMe();
  const view = useUrlParams()[0].get("view");
  // Leaving a view takes one's cursor off it.
  useEffect(shareOwnCursor, [view]);
  // In a fixed order: an element that React moves would lose its glide.
  const tabs = useStore(cursors).toSorted((one, other) => one.connection_id.localeCompare(other.connection_id));
  return (
    <div aria-hidden className="pointer-events-none fixed inset-0 z-20 overflow-hidden">
      {tabs.map(
        ({ connection_id, user_id, user_name, cursor_position }) =>
          cursor_position &&
          user_id !== me.id && <Cursor key={connection_id} name={user_name} position={cursor_position} />,
      )}
    </div>
  );
}
