// What the figures of usage count: changes, files and jobs.
import { useQuery } from "@tanstack/react-query";
import { SearchX } from "lucide-react";
import type { ComponentType, ReactElement, ReactNode } from "react";
import { Link } from "react-router-dom";
import { type EntityName, entities } from "../../../../db/model/entities";
import type { CountedChange, LargeFile, OpenJob } from "../../../../db/model/usage";
import { capitalized } from "../../../../db/model/words";
import { useFeed } from "../../data/feeds";
import { get, type Params } from "../../data/http";
import { WhenLoaded } from "../../kit/action";
import { MoreLoader } from "../../kit/collection/parts";
import { FeedPlaceholder } from "../../kit/record/feed-parts";
import { counted, formatMoment, formatSize } from "../../ui/format";
import { EmptyState } from "../../ui/states";
import { runsHref } from "./usage-links";
import { jobStates, usageTopic } from "./usage-words";

function Line({ moment, aside, children }: { moment: string; aside: ReactNode; children: ReactNode }): ReactElement {
  return (
    <li className="grid min-h-8 gap-x-4 border-b px-4 py-1.5 md:grid-cols-[minmax(0,1fr)_minmax(0,18rem)_13rem]">
      <div className="wrap-anywhere">{children}</div>
      <span className="text-muted wrap-anywhere max-md:text-xs">{aside}</span>
      <time dateTime={moment} className="text-muted tabular-nums max-md:text-xs md:text-right">
        {formatMoment(moment)}
      </time>
    </li>
  );
}

function RecordLink({
  entity,
  record_id,
  name,
}: {
  entity: EntityName;
  record_id: string;
  name: string;
}): ReactElement {
  return (
    <>
      <Link to={entities[entity].href(record_id)} className="mr-2 font-medium hover:text-accent hover:underline">
        {name || "Unnamed"}
      </Link>
      <span className="text-muted text-xs">{capitalized(entities[entity].label)}</span>
    </>
  );
}

const nothing = <EmptyState icon={SearchX} title="Nothing to list" text="This figure counts nothing at the moment." />;

function Changes({ params }: { params: Params }): ReactElement {
  const feed = useFeed<CountedChange>(usageTopic, "/system-usage/changes", { ...params, limit: "50" });
  return (
    <>
      <FeedPlaceholder of={feed} name="changes" />
      <ol aria-label="Changes">
        {feed.data?.map((change) => (
          <Line
            key={change.sequence}
            moment={change.created_at}
            aside={`${capitalized(change.action.replaceAll("_", " "))} · ${change.actor_name ?? "Automation"}`}
          >
            <RecordLink {...change} />
          </Line>
        ))}
      </ol>
      {feed.hasMore && !feed.error && <MoreLoader loadedCount={feed.isFetching ? -1 : 0} onSeen={feed.loadMore} />}
      {feed.data?.length === 0 && !feed.hasMore && nothing}
    </>
  );
}

interface ShortListProps<Item> {
  what: "files" | "jobs";
  params: Params;
  children: (item: Item) => ReactElement;
}

function WholeList<Item>({ what, params, children }: ShortListProps<Item>): ReactNode {
  const query = useQuery({
    queryKey: [usageTopic, what, params],
    queryFn: ({ signal }) => get<{ items: Item[] }>(`/system-usage/${what}`, params, signal),
    staleTime: 0,
  });
  return (
    <WhenLoaded query={query} what={`the ${what}`}>
      {({ items }) => (items.length ? <ol aria-label={capitalized(what)}>{items.map(children)}</ol> : nothing)}
    </WhenLoaded>
  );
}

function Files({ params }: { params: Params }): ReactElement {
  return (
    <WholeList<LargeFile> what="files" params={params}>
      {(file) => (
        <Line key={file.id} moment={file.created_at} aside={formatSize(file.bytes)}>
          <RecordLink {...file} />
        </Line>
      )}
    </WholeList>
  );
}

function Jobs({ params }: { params: Params }): ReactElement {
  return (
    <WholeList<OpenJob> what="jobs" params={params}>
      {({ id, kind, name, state, reason, attempts, created_at, due_at }) => (
        <Line
          key={id}
          moment={created_at}
          aside={due_at ? `Due ${formatMoment(due_at)}` : `Given up after ${counted(attempts, "attempt")}`}
        >
          <span className="mr-2 font-medium">{name}</span>
          <span className="text-muted text-xs">{jobStates[state]}</span>
          {reason && <p className="text-danger">{reason}</p>}
          {reason && kind === "rule_run" && (
            <Link to={runsHref({ status: state })} className="link">
              Open the log of runs
            </Link>
          )}
        </Line>
      )}
    </WholeList>
  );
}

interface UsageList {
  title: string;
  text: string;
  /** The parameters of the address that it sends on. */
  filters: string[];
  List: ComponentType<{ params: Params }>;
}

export const usageLists: ReadonlyMap<string | null, UsageList> = new Map([
  ["changes", { title: "Changes", text: "Newest first.", filters: ["from", "to", "actor", "area"], List: Changes }],
  ["files", { title: "Files", text: "The 100 largest. Each opens its record.", filters: ["area"], List: Files }],
  ["jobs", { title: "Jobs", text: "The latest 100 that are not done.", filters: ["kind", "state"], List: Jobs }],
]);
