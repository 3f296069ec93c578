import { useInfiniteQuery } from "@tanstack/react-query";
import { Zap } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { entities } from "../../../../db/model/entities";
import type { BaseRecord, Page } from "../../../../db/model/fields";
import type { HistoryEvent } from "../../../../db/model/history";
import { get } from "../../data/http";
import { Button } from "../../ui/button";
import { formatMoment, timeAgo } from "../../ui/format";
import { Avatar } from "../../ui/marks";
import { ErrorState, Spinner } from "../../ui/states";
import type { Field, RecordKind } from "../fields/field";
import { Section } from "./section";

function Change({ field, from, to }: { field: Field; from: string; to: string }): ReactElement {
  const label = field.label.toLowerCase();
  if (field.isLong) {
    return (
      <details>
        <summary>edited the {label}</summary>
        <p className="my-1 whitespace-pre-wrap border-l-2 pl-2 line-through">{from}</p>
        <p className="my-1 whitespace-pre-wrap border-accent border-l-2 pl-2 text-ink">{to}</p>
      </details>
    );
  }
  if (!to)
    return (
      <p>
        removed the {label} {from}
      </p>
    );
  return (
    <p>
      {from ? `changed the ${label} from ${from}` : `set the ${label}`} to <span className="text-ink">{to}</span>
    </p>
  );
}

/** What an event did, in words. `record` gives the values that it did not touch, such as an amount's currency. */
export function EventText({
  kind,
  event,
  record,
}: {
  kind: RecordKind;
  event: HistoryEvent;
  record: object;
}): ReactNode {
  const { action, changes } = event;
  const side = (which: "from" | "to"): object => ({
    ...record,
    ...Object.fromEntries(Object.entries(changes).map(([name, change]) => [name, change[which]])),
  });
  const changed = kind.fields.filter(({ name }) => name in changes);
  const summary =
    "position" in changes ? "moved the card" : `${action.replaceAll("_", " ")} this ${entities[kind.entity].label}`;
  return (
    <>
      {(action !== "updated" || !changed.length) && <p>{summary}</p>}
      {changed.map((field) => (
        <Change key={field.name} field={field} from={field.toText(side("from"))} to={field.toText(side("to"))} />
      ))}
    </>
  );
}

export function EventLine({ event, children }: { event: HistoryEvent; children: ReactNode }): ReactElement {
  return (
    <li className="flex gap-2">
      <span className="grid h-5 w-[18px] shrink-0 place-items-center">
        {event.actor_name ? <Avatar name={event.actor_name} /> : <Zap className="text-accent" />}
      </span>
      <div className="min-w-0 break-words text-muted">
        <span className="font-medium text-ink">{event.actor_name ?? "Automation"}</span>{" "}
        <time dateTime={event.created_at} title={formatMoment(event.created_at)} className="text-xs">
          {timeAgo(event.created_at)}
        </time>
        {children}
      </div>
    </li>
  );
}

export function History({ kind, record }: { kind: RecordKind; record: BaseRecord }): ReactElement {
  const history = useInfiniteQuery({
    queryKey: [kind.entity, "history", record.id],
    queryFn: ({ pageParam, signal }) =>
      get<Page<HistoryEvent>>(
        `${entities[kind.entity].path}/${record.id}/history`,
        { limit: "20", cursor: pageParam },
        signal,
      ),
    initialPageParam: "",
    getNextPageParam: ({ next_cursor }) => next_cursor,
  });
  return (
    <Section title="History">
      {history.isPending && <Spinner />}
      {history.error && !history.data && (
        <ErrorState title="Failed to load the history" error={history.error} onRetry={history.refetch} />
      )}
      <ol className="flex flex-col gap-2.5 px-2">
        {history.data?.pages
          .flatMap(({ items }) => items)
          .map((event) => (
            <EventLine key={event.sequence} event={event}>
              <EventText kind={kind} event={event} record={record} />
            </EventLine>
          ))}
      </ol>
      {history.hasNextPage && (
        <Button
          variant="quiet"
          className="self-start"
          isPending={history.isFetchingNextPage}
          onPress={() => history.fetchNextPage()}
        >
          Show earlier
        </Button>
      )}
    </Section>
  );
}
