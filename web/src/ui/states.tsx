import { CloudAlert, LoaderCircle, type LucideIcon } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Button } from "./button";

export function Spinner(): ReactElement {
  return (
    <div role="status" aria-label="Loading" className="grid min-h-24 grow place-items-center text-muted">
      <LoaderCircle className="size-5 animate-spin" />
    </div>
  );
}

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  /** Makes the title the page's heading. */
  isPage?: boolean;
  text?: string;
  /** The next step. */
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, isPage, text, children }: EmptyStateProps): ReactElement {
  const Title = isPage ? "h1" : "p";
  return (
    <div className="flex grow flex-col items-center justify-center gap-1 px-6 py-12 text-center">
      <span className="mb-2 grid size-10 place-items-center rounded-full rounded-bl-md bg-accent-soft text-accent">
        <Icon className="size-5" />
      </span>
      <Title className="font-semibold text-section">{title}</Title>
      {text && <p className="max-w-sm text-muted">{text}</p>}
      {children && <div className="mt-3 flex flex-wrap justify-center gap-2">{children}</div>}
    </div>
  );
}

interface ErrorStateProps {
  title: string;
  isPage?: boolean;
  error: Error;
  onRetry: () => void;
}

export function ErrorState({ title, isPage, error, onRetry }: ErrorStateProps): ReactElement {
  return (
    <EmptyState icon={CloudAlert} title={title} isPage={isPage} text={error.message}>
      <Button onPress={onRetry}>Retry</Button>
    </EmptyState>
  );
}

const skeletonWidths = ["w-2/5", "w-1/4", "w-1/2", "w-1/3", "w-3/5", "w-1/5"];

export function SkeletonRows(): ReactElement {
  return (
    <div role="status" aria-label="Loading" className="grow">
      {skeletonWidths.map((width) => (
        <div key={width} className="flex h-8 items-center border-b px-4">
          <div className={`h-3 rounded-full bg-hover motion-safe:animate-pulse ${width}`} />
        </div>
      ))}
    </div>
  );
}
