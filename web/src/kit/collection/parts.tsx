// What tables and boards have in common.
import { SearchX } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import { entities } from "../../../../db/model/entities";
import { limits } from "../../../../db/model/limits";
import type { Grouped, RecordGroup } from "../../data/groups";
import { ApiError } from "../../data/http";
import { failureText } from "../../data/messages";
import { Button } from "../../ui/button";
import { formatCount } from "../../ui/format";
import { EmptyState, ErrorState } from "../../ui/states";
import type { Field } from "../fields/field";
import { FieldValue } from "../fields/value";
import type { Collection } from "./use-collection";

export function groupName(field: Field, group: RecordGroup<unknown>): string {
  return field.toText(field.valuesOfGroup?.(group) ?? {}) || (field.noneLabel ?? "None");
}

export function GroupTitle({ field, group }: { field: Field; group: RecordGroup<unknown> }): ReactElement {
  return (
    <span className="flex min-w-0 items-center gap-2 font-medium">
      <FieldValue field={field} record={field.valuesOfGroup?.(group) ?? {}} empty={groupName(field, group)} />
      <span className="font-normal text-muted tabular-nums">{formatCount(group.count, group.count_is_capped)}</span>
    </span>
  );
}

/** Asks for the next page when it comes into sight, and again after each page while it stays there. */
export function MoreLoader({ loadedCount, onSeen }: { loadedCount: number; onSeen: () => void }): ReactElement {
  const element = useRef<HTMLButtonElement>(null);
  const seen = useEffectEvent(onSeen);
  useEffect(() => {
    if (!element.current || loadedCount < 0) return;
    const observer = new IntersectionObserver(([entry]) => entry?.isIntersecting && seen());
    observer.observe(element.current);
    return () => observer.disconnect();
  }, [loadedCount]);
  return (
    <button ref={element} type="button" onClick={onSeen} className="h-8 w-full shrink-0 px-4 text-left text-muted">
      Load more
    </button>
  );
}

export function CutNotice({ grouped }: { grouped: Grouped<unknown> }): ReactNode {
  return (
    grouped.isCut && (
      <p className="border-b px-4 py-1.5 text-muted">
        Only the first {limits.groups} groups are shown. Add a filter to see the others.
      </p>
    )
  );
}

interface PlaceholderProps {
  of: Collection;
  grouped: Grouped<unknown>;
  skeleton: ReactElement;
  empty: ReactElement;
}

/** What stands in for the records while there are none to show; undefined once there are some. */
export function placeholderFor({ of, grouped, skeleton, empty }: PlaceholderProps): ReactElement | undefined {
  const { entity } = of.kind;
  const clear = (
    <Button
      onPress={() => {
        of.clearFilters();
        if (new URLSearchParams(location.search).has("sort")) of.change({ sort: "" }, { replace: true });
      }}
    >
      Clear filters
    </Button>
  );
  if (grouped.error instanceof ApiError && grouped.error.status === 422) {
    return (
      <EmptyState icon={SearchX} title="This address has a filter that does not work" text={grouped.error.message}>
        {clear}
      </EmptyState>
    );
  }
  if (!grouped.data)
    return grouped.error ? (
      <ErrorState title={failureText(entity, "load")} error={grouped.error} onRetry={grouped.retry} />
    ) : (
      skeleton
    );
  if (grouped.data.some(({ count }) => count > 0)) return undefined;
  if (!of.isNarrowed) return empty;
  return (
    <EmptyState icon={SearchX} title={`No ${entities[entity].plural} match`} text="Try other words, or fewer filters.">
      <Button onPress={of.clearFilters}>Clear filters</Button>
    </EmptyState>
  );
}
