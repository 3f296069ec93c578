import { parseDate } from "@internationalized/date";
import { useInfiniteQuery } from "@tanstack/react-query";
import { ChevronRight, Download, SearchX } from "lucide-react";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { addDays, isDay } from "../../../../db/model/days";
import { entities } from "../../../../db/model/entities";
import type { Page } from "../../../../db/model/fields";
import type { AuditEvent } from "../../../../db/model/settings";
import { download } from "../../data/download";
import { get, type Params } from "../../data/http";
import { useMe } from "../../data/me";
import { useAllRecords } from "../../data/records";
import { ActionButton } from "../../kit/action";
import { LogFilters } from "../../kit/collection/log-filters";
import { MoreLoader } from "../../kit/collection/parts";
import { searchWith, useUrlParams } from "../../kit/url-state";
import { Button } from "../../ui/button";
import { formatMoment } from "../../ui/format";
import { Avatar } from "../../ui/marks";
import { EmptyState, ErrorState, SkeletonRows } from "../../ui/states";
import { actionNames, actorOf, changeLines, inWords, kindNames } from "./audit-words";

const path = "/audit-events";
const filterNames = ["entity", "action", "actor_id", "record_id", "from", "to"];

/** The address holds days, which begin in the person's time zone. */
function paramsOf({ from = "", to = "", ...others }: Params, zone: string): Params {
  const startOf = (day: string): string => parseDate(day).toDate(zone).toISOString();
  return {
    ...others,
    from: isDay(from) ? startOf(from) : undefined,
    before: isDay(to) ? startOf(addDays(to, 1)) : undefined,
  };
}

function EventRow({ event }: { event: AuditEvent }): ReactElement {
  const { entity, record_id, name, action, created_at } = event;
  const lines = changeLines(event);
  const href = entity !== "settings" && entities[entity === "account" ? "member" : entity].href(record_id);
  return (
    <li className="border-b">
      <details className="group">
        <summary className="grid min-h-8 grid-cols-[1rem_minmax(0,1fr)_minmax(0,1fr)] items-center gap-x-3 px-4 py-1 hover:bg-subtle xl:grid-cols-[1rem_13.5rem_10rem_11rem_minmax(0,1fr)]">
          <ChevronRight className="text-muted transition-transform group-open:rotate-90 max-xl:row-span-2" />
          <time dateTime={created_at} className="truncate text-muted tabular-nums max-xl:text-xs">
            {formatMoment(created_at)}
          </time>
          <span className="flex min-w-0 items-center gap-1.5">
            {event.actor_name && <Avatar name={event.actor_name} />}
            <span className="truncate">{actorOf(event)}</span>
          </span>
          <span className="truncate font-medium">{inWords(action)}</span>
          <span className="truncate">
            <span className="text-muted">{kindNames[entity]}</span> {name}
          </span>
        </summary>
        <div className="flex flex-col gap-1 pr-4 pb-2 pl-11 text-muted wrap-anywhere">
          {lines.map((line) => (
            <p key={line}>{line}</p>
          ))}
          <p className="flex gap-4">
            <Link to={{ search: searchWith({ record_id }) }} className="link">
              Show only this record
            </Link>
            {href && (
              <Link to={href} className="link">
                Open record
              </Link>
            )}
          </p>
        </div>
      </details>
    </li>
  );
}

export function AuditLog(): ReactElement {
  const me = useMe();
  const [url, setUrl] = useUrlParams();
  const filters = Object.fromEntries(filterNames.map((name) => [name, url.get(name) ?? undefined]));
  const params = paramsOf(filters, me.time_zone ?? me.workspace.time_zone);
  const log = useInfiniteQuery({
    queryKey: ["audit log", params],
    queryFn: ({ pageParam, signal }) => get<Page<AuditEvent>>(path, { ...params, cursor: pageParam }, signal),
    initialPageParam: "",
    getNextPageParam: ({ next_cursor }) => next_cursor,
    gcTime: 0,
  });
  const members = useAllRecords("member").data ?? [];
  const selects = [
    { name: "entity", label: "Kind", options: kindNames },
    { name: "action", label: "Action", options: actionNames },
    { name: "actor_id", label: "Done by", options: Object.fromEntries(members.map(({ id, name }) => [id, name])) },
  ];
  const events = log.data?.pages.flatMap(({ items }) => items) ?? [];
  const clear = (): void => setUrl(Object.fromEntries(filterNames.map((name) => [name, undefined])));
  return (
    <>
      <LogFilters {...{ selects, filters }} onChange={(changes) => setUrl(changes, { replace: true })}>
        {Object.values(filters).some(Boolean) && (
          <Button variant="quiet" onPress={clear}>
            {filters.record_id ? "Clear record and filters" : "Clear filters"}
          </Button>
        )}
        <ActionButton
          icon={Download}
          className="ml-auto"
          action={() => download(path, { ...params, format: "csv" }, "audit-log.csv")}
        >
          Export as CSV
        </ActionButton>
      </LogFilters>
      {log.isPending && <SkeletonRows />}
      <ol aria-label="Events">
        {events.map((event) => (
          <EventRow key={event.sequence} event={event} />
        ))}
      </ol>
      {log.error && (
        <ErrorState
          title="Failed to load the audit log"
          error={log.error}
          onRetry={log.hasNextPage ? () => log.fetchNextPage() : log.refetch}
        />
      )}
      {/* A page can be empty and still have a next one, so pages are counted rather than events. */}
      {log.isSuccess && log.hasNextPage && (
        <MoreLoader loadedCount={log.data.pages.length} onSeen={() => log.fetchNextPage({ cancelRefetch: false })} />
      )}
      {log.isSuccess && !log.hasNextPage && !events.length && (
        <EmptyState icon={SearchX} title="No events match" text="Try a longer period, or fewer filters." />
      )}
    </>
  );
}
