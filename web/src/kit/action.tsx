import type { UseQueryResult } from "@tanstack/react-query";
import { type ReactElement, type ReactNode, useState } from "react";
import { messageOf } from "../data/http";
import { Button, type ButtonProps } from "../ui/button";
import { ErrorState, Spinner } from "../ui/states";
import { notify } from "../ui/toast";

/** Does the work, and tells of a refusal in a toast. */
export async function attempt(work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
  } catch (error) {
    notify.error(messageOf(error));
  }
}

/** A button that waits for its work. */
export function ActionButton({ action, ...props }: ButtonProps & { action: () => Promise<unknown> }): ReactElement {
  const [isPending, setPending] = useState(false);
  const run = async (): Promise<void> => {
    setPending(true);
    await attempt(action);
    setPending(false);
  };
  return <Button {...props} isPending={isPending} onPress={run} />;
}

interface WhenLoadedProps<Data> {
  query: UseQueryResult<Data>;
  /** Completes "Failed to load …". */
  what: string;
  children: (data: Data) => ReactNode;
}

/** Shows a query's data once it has come. */
export function WhenLoaded<Data>({
  query: { data, error, refetch },
  what,
  children,
}: WhenLoadedProps<Data>): ReactNode {
  if (data !== undefined) return children(data);
  return error ? <ErrorState title={`Failed to load ${what}`} error={error} onRetry={refetch} /> : <Spinner />;
}
