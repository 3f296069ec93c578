import clsx from "clsx";
import {
  type ComponentProps,
  createContext,
  type ReactElement,
  type ReactNode,
  type RefObject,
  useContext,
  useEffect,
  useRef,
} from "react";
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

type Keeping = { current: (() => void) | undefined };
const KeepingContext = createContext<Keeping>({ current: undefined });

/** For a picker that waits for its button: a click outside keeps the choice too, and only Escape drops it. */
export function useKeepOnLeave(hasChoice: boolean, keep: () => void): void {
  const keeping = useContext(KeepingContext);
  useEffect(() => {
    if (!hasChoice) return;
    const decide = (event: Event): void => {
      keeping.current = event instanceof KeyboardEvent && event.key === "Escape" ? undefined : keep;
    };
    const listening = new AbortController();
    for (const type of ["keydown", "pointerdown"])
      document.addEventListener(type, decide, { capture: true, signal: listening.signal });
    keeping.current = keep;
    return () => {
      listening.abort();
      keeping.current = undefined;
    };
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
  const keeping: Keeping = useRef(undefined);
  const leave = (): void => {
    keeping.current?.();
    onClose();
  };
  return (
    <Popover isOpen onOpenChange={leave} triggerRef={anchor} ref={passFocusOn} aria-label={label}>
      <KeepingContext.Provider value={keeping}>{children}</KeepingContext.Provider>
    </Popover>
  );
}
