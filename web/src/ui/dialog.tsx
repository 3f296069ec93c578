import clsx from "clsx";
import { X } from "lucide-react";
import { createContext, type ReactElement, type ReactNode, Suspense, use, useEffect, useEffectEvent } from "react";
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from "react-aria-components";
import { Boundary, isMissingCode } from "./boundary";
import { Button } from "./button";
import { createStore, useStore } from "./store";
import { notify } from "./toast";

interface OpenDialog {
  key: number;
  content: ReactNode;
  close: () => void;
}

const stack = createStore<OpenDialog[]>([]);
const CloseContext = createContext<() => void>(() => {});
let lastKey = 0;

/** Shows a `Dialog`, which may be a lazy one, from anywhere. Resolves once it is closed. */
export function openDialog(content: ReactNode): Promise<void> {
  return new Promise((resolve) => {
    const key = ++lastKey;
    const close = (): void => {
      stack.set((open) => open.filter((dialog) => dialog.key !== key));
      resolve();
    };
    stack.set((open) => [...open, { key, content, close }]);
  });
}

export function closeAllDialogs(): void {
  for (const { close } of stack.get()) close();
}

export function useCloseDialog(): () => void {
  return use(CloseContext);
}

function Unreachable(): null {
  const close = useCloseDialog();
  useEffect(() => {
    notify.error("Failed to open the dialog", { description: "Check your connection, then reload the page." });
    close();
  }, [close]);
  return null;
}

export function DialogHost(): ReactNode {
  return useStore(stack).map(({ key, content, close }) => (
    <CloseContext key={key} value={close}>
      <Boundary catches={isMissingCode} fallback={<Unreachable />}>
        <Suspense>{content}</Suspense>
      </Boundary>
    </CloseContext>
  ));
}

const widths = { narrow: "max-w-md", medium: "max-w-2xl", wide: "max-w-5xl" };

export interface DialogProps {
  title: string;
  width?: keyof typeof widths;
  /** In place of closing at once, on Escape or the close button. */
  onDismiss?: () => void;
  children: ReactNode;
}

export function Dialog({ title, width = "narrow", onDismiss, children }: DialogProps): ReactElement {
  const close = useCloseDialog();
  const dismiss = onDismiss ?? close;
  // Back leaves the page that the dialog was opened for. One listener for good, since the router draws before it runs.
  const onBack = useEffectEvent(dismiss);
  useEffect(() => {
    const listener = (): void => onBack();
    addEventListener("popstate", listener);
    return () => removeEventListener("popstate", listener);
  }, []);
  return (
    <ModalOverlay
      data-layer
      isOpen
      onOpenChange={dismiss}
      className="fixed inset-0 z-40 flex animate-appear items-start justify-center bg-black/40 p-2 md:p-[8vh_1rem]"
    >
      <Modal className={clsx("floating flex max-h-full w-full flex-col", widths[width])}>
        <AriaDialog className="flex min-h-0 flex-col outline-none">
          <header className="flex items-center justify-between gap-2 py-3 pr-3 pl-5">
            <Heading slot="title" className="min-w-0 truncate font-semibold text-section">
              {title}
            </Heading>
            <Button variant="quiet" icon={X} aria-label="Close" onPress={dismiss} />
          </header>
          {children}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}

export function DialogBody({ children }: { children: ReactNode }): ReactElement {
  return <div className="flex min-h-0 flex-col gap-3 overflow-y-auto px-5 pt-1 pb-5">{children}</div>;
}

export function DialogFooter({ children }: { children: ReactNode }): ReactElement {
  return <footer className="flex flex-wrap items-center justify-end gap-2 border-t px-5 py-3">{children}</footer>;
}

interface Question {
  title: string;
  text: string;
  confirmLabel: string;
  cancelLabel?: string;
  isDanger?: boolean;
}

function Confirmation({ question, onYes }: { question: Question; onYes: () => void }): ReactElement {
  const close = useCloseDialog();
  return (
    <Dialog title={question.title}>
      <DialogBody>{question.text}</DialogBody>
      <DialogFooter>
        <Button onPress={close} autoFocus>
          {question.cancelLabel ?? "Cancel"}
        </Button>
        <Button
          variant={question.isDanger ? "danger" : "primary"}
          onPress={() => {
            onYes();
            close();
          }}
        >
          {question.confirmLabel}
        </Button>
      </DialogFooter>
    </Dialog>
  );
}

/** For what cannot be undone. */
export async function confirm(question: Question): Promise<boolean> {
  let isConfirmed = false;
  const onYes = (): void => {
    isConfirmed = true;
  };
  await openDialog(<Confirmation question={question} onYes={onYes} />);
  return isConfirmed;
}
