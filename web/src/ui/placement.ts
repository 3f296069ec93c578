import { type CSSProperties, type RefObject, useLayoutEffect, useState } from "react";

export type Placement = "bottom start" | "bottom end";

const [gap, margin] = [4, 12];

/** Below the anchor if the layer fits there, or else above, and inside the window. */
function styleBeside(anchor: Element | null, placement: Placement, width = 0, height = 0): CSSProperties {
  const { top, bottom, left, right } = anchor?.getBoundingClientRect() ?? new DOMRect();
  // A phone's keyboard covers part of the window.
  const seen = visualViewport ?? { offsetTop: 0, height: innerHeight };
  const above = Math.floor(top - seen.offsetTop) - gap - margin;
  const below = Math.floor(seen.offsetTop + seen.height - bottom) - gap - margin;
  const start = Math.min(placement === "bottom end" ? right - width : left, innerWidth - margin - width);
  return {
    top: `${Math.round(height > below ? top - gap - height : bottom + gap)}px`,
    left: `${Math.round(Math.max(margin, start))}px`,
    maxHeight: `${Math.max(above, below)}px`,
  };
}

/**
 * The style of a fixed layer. React Aria's own hook forces seven layouts to open a menu; this one measures after the
 * layout that the browser makes anyway, and before it paints.
 */
export function usePlacement(
  anchor: RefObject<Element | null>,
  layer: RefObject<HTMLElement | null>,
  placement: Placement,
): CSSProperties {
  const [first] = useState(() => styleBeside(anchor.current, placement));
  useLayoutEffect(() => {
    const element = layer.current;
    if (!element) return;
    const place = (): void => {
      if (anchor.current?.isConnected)
        Object.assign(element.style, styleBeside(anchor.current, placement, element.offsetWidth, element.offsetHeight));
    };
    const resizes = new ResizeObserver(place);
    resizes.observe(element);
    visualViewport?.addEventListener("resize", place);
    return () => {
      resizes.disconnect();
      visualViewport?.removeEventListener("resize", place);
    };
  }, [anchor, layer, placement]);
  return first;
}
