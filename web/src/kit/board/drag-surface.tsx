import { useDraggable } from "@dnd-kit/core";
import type { ComponentProps, ReactElement, SyntheticEvent } from "react";

/**
 * One draggable that stands for whichever card is pressed. dnd-kit renders every draggable again as a drag goes on,
 * which is slow with one for each card.
 */
export function DragSurface({
  isDisabled,
  ...props
}: ComponentProps<"section"> & { isDisabled: boolean }): ReactElement {
  const { setNodeRef, listeners, isDragging } = useDraggable({ id: "card", disabled: isDisabled });
  const press = (listener: "onMouseDown" | "onTouchStart") => (event: SyntheticEvent) => {
    const card = event.target instanceof Element && event.target.closest<HTMLElement>("[data-card]");
    if (!card || isDragging) return;
    setNodeRef(card);
    listeners?.[listener]?.(event);
  };
  return <section {...props} {...{ onMouseDown: press("onMouseDown"), onTouchStart: press("onTouchStart") }} />;
}
