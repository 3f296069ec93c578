import clsx from "clsx";
import type { ComponentProps, ReactElement, ReactNode, RefObject } from "react";
import { Popover as AriaPopover } from "react-aria-components";

export function Popover({
  className,
  ...props
}: Omit<ComponentProps<typeof AriaPopover>, "className"> & { className?: string }): ReactElement {
  return (
    <AriaPopover
      data-layer
      offset={4}
      placement="bottom start"
      {...props}
      className={clsx(
        "floating flex max-w-[calc(100vw-1.5rem)] animate-appear flex-col overflow-auto outline-none",
        className,
      )}
    />
  );
}

/** The popover, or its menu, can take the focus before the items are drawn, and would then keep it from them. */
function passFocusOn(popover: HTMLElement | null): void {
  const controls = "input, [role^=menuitem][tabindex='0'], td > [tabindex='0']";
  popover?.addEventListener("focusin", ({ target }) => {
    if (target instanceof Element && (target === popover || target.role === "menu"))
      target.querySelector<HTMLElement>(controls)?.focus();
  });
}

interface AnchoredProps {
  label: string;
  anchor: RefObject<HTMLElement | null>;
  onClose: () => void;
  children: ReactNode;
}

/** Open while it is mounted, so the many cells that could open one pay nothing for it. */
export function AnchoredPopover({ label, anchor, onClose, children }: AnchoredProps): ReactElement {
  return (
    <Popover isOpen onOpenChange={onClose} triggerRef={anchor} ref={passFocusOn} aria-label={label}>
      {children}
    </Popover>
  );
}
