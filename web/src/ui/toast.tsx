import type { ReactElement } from "react";
import { Toaster as Sonner, toast } from "sonner";
import { useTheme } from "./theme";

export interface ToastOptions {
  description?: string;
  action?: { label: string; onClick: () => void };
  duration?: number;
}

type Action = NonNullable<ToastOptions["action"]>;

let current: { id: string | number; mustStay: boolean; extend: (second: Action) => void } | undefined;

/** One toast shows at a time. */
function show(kind: "success" | "error" | "info", title: string, options: ToastOptions): void {
  if (current) toast.dismiss(current.id);
  const forget = ({ id }: { id: string | number }): void => {
    if (current?.id === id) current = undefined;
  };
  const button = (action: Action | undefined): Action | undefined =>
    action && {
      label: action.label,
      onClick: () => {
        forget({ id });
        action.onClick();
      },
    };
  const shown = { ...options, action: button(options.action), onDismiss: forget, onAutoClose: forget };
  const id = toast[kind](title, shown);
  const extend = (second: Action): void => {
    if (current?.id === id) toast[kind](title, { ...shown, id, duration: 10_000, cancel: button(second) });
  };
  current = { id, mustStay: kind === "error" || options.action?.label === "Undo", extend };
}

export const notify = {
  success: (title: string, options: ToastOptions = {}): void => show("success", title, options),
  error: (title: string, options: ToastOptions = {}): void => show("error", title, { duration: 8000, ...options }),
  undoable: (title: string, undo: () => void): void =>
    show("success", title, { duration: 6000, action: { label: "Undo", onClick: undo } }),
  /** A way to give the toast that shows now a second button, for as long as it shows. */
  extendCurrent: (): ((second: Action) => void) => current?.extend ?? (() => {}),
  /** News of a colleague's change, which never pushes out an error or an Undo. */
  aside: (title: string, duration: number): void => {
    if (!current?.mustStay) show("info", title, { duration });
  },
};

const buttonLook = "h-control shrink-0 rounded-md px-2 font-medium text-accent hover:bg-hover";

export function Toaster(): ReactElement {
  const { isDark } = useTheme();
  return (
    // The attribute keeps toasts within reach while a dialog is open.
    <div data-react-aria-top-layer>
      <Sonner
        position="bottom-right"
        visibleToasts={1}
        theme={isDark ? "dark" : "light"}
        toastOptions={{
          unstyled: true,
          classNames: {
            toast: "floating flex w-full items-center gap-2.5 px-3.5 py-3 font-sans text-ink text-sm",
            content: "min-w-0 grow break-words",
            title: "font-medium",
            description: "!text-muted",
            success: "[&_svg]:text-success",
            error: "[&_svg]:text-danger",
            info: "[&_svg]:text-accent",
            actionButton: buttonLook,
            cancelButton: `-mr-2.5 ${buttonLook}`,
          },
        }}
      />
    </div>
  );
}
