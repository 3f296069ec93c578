import { Zap } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import type { BaseRecord } from "../../../../db/model/fields";
import type { HistoryEvent } from "../../../../db/model/history";
import { pathOn, useFeed } from "../../data/feeds";
import { Avatar } from "../../ui/marks";
import { TimeAgo } from "../../ui/time-ago";
import type { RecordKind } from "../fields/field";
import { EventText } from "./event-text";
import { FeedPlaceholder, ShowEarlier } from "./feed-parts";
import { Section } from "./section";

export { EventText };

interface EventLineProps {
  event: HistoryEvent;
  /** Names the record, in a list that tells of several. */
  subject?: ReactNode;
  children: ReactNode;
}

export function EventLine({ event, subject, children }: EventLineProps): ReactElement {
  return (
    <li className="flex gap-2">
      <span className="grid h-5 w-[18px] shrink-0 place-items-center">
        {event.actor_name ? <Avatar name={event.actor_name} /> : <Zap className="text-accent" />}
      </span>
      <div className="min-w-0 break-words text-muted">
        <span className="font-medium text-ink">{event.actor_name ?? "Automation"}</span> {subject && <>on {subject} </>}
        <TimeAgo moment={event.created_at} />
        {children}
      </div>
    </li>
  );
}

/** Newest first. A joined edit goes from the oldest values to the newest. */
function joinEdits(events: readonly HistoryEvent[]): HistoryEvent[] {
  const joined: HistoryEvent[] = [];
  for (const event of events) {
    const later = joined.at(-1);
    if (later?.action !== "updated" || event.action !== "updated" || later.actor_id !== event.actor_id) {
      joined.push({ ...event, changes: { ...event.changes } });
      continue;
    }
    for (const [field, { from, to }] of Object.entries(event.changes))
      later.changes[field] = { to, ...later.changes[field], from };
  }
  return joined;
}

export function History({ kind, record }: { kind: RecordKind; record: BaseRecord }): ReactElement {
  const history = useFeed<HistoryEvent>(kind.entity, pathOn(kind.entity, record.id, "history"));
  const events = kind.savesAsTyped ? joinEdits(history.data ?? []) : history.data;
  return (
    <Section title="History">
      <FeedPlaceholder of={history} name="history" />
      <ol className="flex flex-col gap-2.5 px-2">
        {events?.map((event) => (
          <EventLine key={event.sequence} event={event}>
            <EventText kind={kind} event={event} record={record} />
          </EventLine>
        ))}
      </ol>
      <ShowEarlier of={history} />
    </Section>
  );
}
