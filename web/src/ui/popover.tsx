import clsx from "clsx";
import type { ReactElement, ReactNode, RefObject } from "react";
import { Popover as AriaPopover, type PopoverProps } from "react-aria-components";

export function Popover({
  className,
  ...props
}: Omit<PopoverProps, "className"> & { className?: string }): ReactElement {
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

interface AnchoredProps {
  label: string;
  anchor: RefObject<HTMLElement | null>;
  onClose: () => void;
  children: ReactNode;
}

/** Open while it is mounted, so the many cells that could open one pay nothing for it. */
export function AnchoredPopover({ label, anchor, onClose, children }: AnchoredProps): ReactElement {
  return (
    <Popover isOpen onOpenChange={onClose} triggerRef={anchor} aria-label={label}>
      {children}
    </Popover>
  );
}
