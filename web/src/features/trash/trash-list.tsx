import { useInfiniteQuery } from "@tanstack/react-query";
import { ArchiveRestore, Trash } from "lucide-react";
import { type ReactElement, useMemo, useState } from "react";
import { type EntityName, entities, entityNames } from "../../../../db/model/entities";
import type { Page } from "../../../../db/model/fields";
import type { TrashEntry } from "../../../../db/model/finding";
import { capitalized } from "../../../../db/model/words";
import { get } from "../../data/http";
import { restoreRecords } from "../../data/writes";
import { MoreLoader } from "../../kit/collection/parts";
import { PageBody } from "../../kit/page";
import { isRangeClick, useSelection } from "../../kit/table/use-selection";
import { Button } from "../../ui/button";
import { formatCount, formatMoment, timeAgo } from "../../ui/format";
import { Tag } from "../../ui/marks";
import { EmptyState, ErrorState, SkeletonRows } from "../../ui/states";

function EntryText({ entry }: { entry: TrashEntry }): ReactElement {
  const { entity, name, context, deleted_at, deleted_by_name } = entry;
  return (
    <div className="flex min-w-0 grow gap-x-4 max-md:flex-col md:items-center">
      <p className="flex min-w-0 grow items-center gap-2">
        <span className="truncate font-medium">{name}</span>
        <Tag>{capitalized(entities[entity].label)}</Tag>
        <span className="shrink-[99] truncate text-muted text-xs max-md:hidden">{context}</span>
      </p>
      <p className="truncate text-muted text-xs md:shrink-0">
        {deleted_by_name ?? "Automation"},{" "}
        <time dateTime={deleted_at} title={formatMoment(deleted_at)}>
          {timeAgo(deleted_at)}
        </time>
      </p>
    </div>
  );
}

export function TrashList({ entity }: { entity: EntityName | undefined }): ReactElement {
  const trash = useInfiniteQuery({
    // Projects are linked to every other kind in the trash, so a change to any of those outdates them.
    queryKey: [entity ?? "project", "trash", entity],
    queryFn: ({ pageParam, signal }) => get<Page<TrashEntry>>("/trash", { entity, cursor: pageParam }, signal),
    initialPageParam: "",
    getNextPageParam: ({ next_cursor }) => next_cursor,
  });
  const entries = useMemo(() => trash.data?.pages.flatMap(({ items }) => items) ?? [], [trash.data]);
  const restorable = useMemo(() => entries.filter(({ can_restore }) => can_restore), [entries]);
  const selection = useSelection(restorable);
  const [restoring, setRestoring] = useState<readonly TrashEntry[]>([]);

  if (!trash.data)
    return trash.error ? (
      <ErrorState title="Failed to load the trash" error={trash.error} onRetry={trash.refetch} />
    ) : (
      <SkeletonRows />
    );
  if (!entries.length)
    return (
      <EmptyState
        icon={Trash}
        title={entity ? `No ${entities[entity].plural} in the trash` : "The trash is empty"}
        text="What is deleted stays here, and can be restored with all that belonged to it."
      />
    );

  const restore = async (chosen: readonly TrashEntry[]): Promise<void> => {
    setRestoring(chosen);
    // Owners first: a task cannot come back before its project.
    for (const kind of entityNames) {
      const ids = chosen.filter((entry) => entry.entity === kind).map(({ id }) => id);
      if (ids.length && !(await restoreRecords(kind, ids))) break;
    }
    setRestoring([]);
  };
  const selected = selection.records;
  return (
    <>
      <PageBody>
        <ul aria-label="Deleted records">
          {entries.map((entry) => (
            <li
              key={entry.id}
              className="flex min-h-8 items-center gap-2 border-b px-2 hover:bg-subtle max-md:min-h-14"
            >
              <label className="grid h-control w-8 shrink-0 place-items-center">
                <input
                  type="checkbox"
                  aria-label={`Select ${entry.name}`}
                  disabled={!entry.can_restore}
                  checked={selection.has(entry.id)}
                  onChange={({ nativeEvent }) => selection.toggle(entry.id, isRangeClick(nativeEvent))}
                />
              </label>
              <EntryText entry={entry} />
              {entry.can_restore ? (
                <Button
                  variant="quiet"
                  icon={ArchiveRestore}
                  aria-label={`Restore ${entry.name}`}
                  className="w-24"
                  isPending={restoring.includes(entry)}
                  onPress={() => restore([entry])}
                >
                  Restore
                </Button>
              ) : (
                <span className="w-24 shrink-0 text-center text-muted text-xs">Ask a manager</span>
              )}
            </li>
          ))}
        </ul>
        {trash.hasNextPage && (
          <MoreLoader loadedCount={entries.length} onSeen={() => trash.fetchNextPage({ cancelRefetch: false })} />
        )}
      </PageBody>
      {selected.length > 0 && (
        <div className="flex items-center gap-1 border-t bg-subtle px-4 py-1.5">
          <Button variant="primary" isPending={restoring.length > 0} onPress={() => restore(selected)}>
            Restore {formatCount(selected.length)} selected
          </Button>
          <Button variant="quiet" onPress={() => selection.setAll(selected.length < restorable.length)}>
            {selected.length < restorable.length ? "Select all shown" : "Clear selection"}
          </Button>
        </div>
      )}
    </>
  );
}
