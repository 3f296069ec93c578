import type { ReactNode } from "react";
import type { Feed } from "../../data/feeds";
import { Button } from "../../ui/button";
import { ErrorState, Spinner } from "../../ui/states";

/** Stands in for a feed until its first answer. */
export function FeedPlaceholder({ of, name }: { of: Feed<unknown>; name: string }): ReactNode {
  if (of.data) return null;
  return of.error ? (
    <ErrorState title={`Failed to load the ${name}`} error={of.error} onRetry={of.retry} />
  ) : (
    <Spinner />
  );
}

export function ShowEarlier({ of }: { of: Feed<unknown> }): ReactNode {
  return (
    of.hasMore && (
      <Button variant="quiet" className="self-start" isPending={of.isLoadingMore} onPress={of.loadMore}>
        Show earlier
      </Button>
    )
  );
}
