import clsx from "clsx";
import {
  createContext,
  type ReactElement,
  type ReactNode,
  type RefObject,
  type SyntheticEvent,
  useContext,
  useEffect,
  useLayoutEffect,
  useRef,
} from "react";
import { DismissButton, Overlay, useOverlay, usePreventScroll } from "react-aria";
import { useIsTouch } from "./hooks";
import { type Placement, usePlacement } from "./placement";

export interface PopoverProps {
  anchor: RefObject<Element | null>;
  placement?: Placement;
  onClose: () => void;
  "aria-label"?: string;
  "aria-labelledby"?: string;
  className?: string;
  children: ReactNode;
}

function swallow(event: SyntheticEvent): void {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Open while it is mounted. React Aria's own makes the page inert, which restyles every element on opening and again
 * on closing. Here a backdrop takes the clicks, and `aria-modal` keeps screen readers inside.
 */
export function Popover({
  anchor,
  placement = "bottom start",
  onClose,
  className,
  children,
  ...labels
}: PopoverProps): ReactElement {
  const popover = useRef<HTMLDivElement>(null);
  const { overlayProps } = useOverlay({ isOpen: true, onClose }, popover);
  const style = usePlacement(anchor, popover, placement);
  usePreventScroll({ isDisabled: !useIsTouch() });
  useLayoutEffect(() => passFocusOn(popover.current), []);
  useEffect(() => {
    if (!popover.current?.contains(document.activeElement)) popover.current?.focus({ preventScroll: true });
  }, []);
  // A dialog below leaves its top layer alone.
  return (
    <Overlay shouldContainFocus>
      <div
        aria-hidden
        data-react-aria-top-layer
        onPointerDown={(event) => event.stopPropagation()}
        onMouseDown={swallow}
        onClick={(event) => {
          swallow(event);
          onClose();
        }}
        className="fixed inset-0 z-50"
      />
      <div
        ref={popover}
        role="dialog"
        aria-modal
        tabIndex={-1}
        data-layer
        data-react-aria-top-layer
        {...labels}
        {...overlayProps}
        style={style}
        className={clsx(
          "floating fixed z-50 flex w-max max-w-[calc(100vw-1.5rem)] flex-col overflow-auto outline-none",
          className,
        )}
      >
        {children}
        <DismissButton onDismiss={onClose} />
      </div>
    </Overlay>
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

/** Mounted only while it is open, so the many cells that could open one pay nothing for it. */
export function AnchoredPopover({ label, anchor, onClose, children }: AnchoredProps): ReactElement {
  const keeping: Keeping = useRef(undefined);
  const leave = (): void => {
    keeping.current?.();
    onClose();
  };
  return (
    <Popover anchor={anchor} onClose={leave} aria-label={label}>
      <KeepingContext.Provider value={keeping}>{children}</KeepingContext.Provider>
    </Popover>
  );
}
