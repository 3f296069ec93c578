import { Paperclip } from "lucide-react";
import { type ReactElement, useEffect, useEffectEvent } from "react";
import { Link } from "react-router-dom";
import { entities } from "../../../../db/model/entities";
import type { HistoryEvent } from "../../../../db/model/history";
import type { Project } from "../../../../db/model/work";
import { pathOn, useFeed } from "../../data/feeds";
import { mostMegabytes } from "../../data/uploads";
import { FeedPlaceholder, ShowEarlier } from "../../kit/record/feed-parts";
import { AddFiles } from "../../kit/record/files/add-files";
import { FileList } from "../../kit/record/files/file-list";
import { EventLine, EventText } from "../../kit/record/history";
import { formatCount } from "../../ui/format";
import { EmptyState } from "../../ui/states";
import { projectKind } from "./project-fields";
import { taskKind } from "./task-fields";

export function ProjectFiles({ project }: { project: Project }): ReactElement {
  const empty = (
    <EmptyState
      icon={Paperclip}
      title="No files yet"
      text={`Drop or paste files here, of up to ${mostMegabytes} MB each.`}
    />
  );
  return (
    <section aria-label="Project files" className="flex max-w-3xl flex-col gap-1.5 p-3">
      <header className="flex items-center justify-between gap-2 pl-2">
        <h2 className="font-semibold">Files of the project and its tasks</h2>
        <AddFiles entity="project" record={project} />
      </header>
      <FileList entity="project" record={project} empty={empty} />
    </section>
  );
}

/** From so many on, what one action did to tasks folds into one line. */
const foldFrom = 4;
const leastRuns = 15;
const mostEventsUnasked = 3000;

/** ": due date, status", for the fields that a run changed. */
function changedFields(run: HistoryEvent[]): string {
  const fields = taskKind.fields.filter(({ name }) => run.some(({ changes }) => name in changes));
  return fields.length ? `: ${fields.map(({ label }) => label.toLowerCase()).join(", ")}` : "";
}

function ActivityLine({ event, project }: { event: HistoryEvent; project: Project }): ReactElement {
  const isOwn = event.entity === "project";
  const link = (
    <Link to={entities[event.entity].href(event.record_id)} className="font-medium text-ink hover:underline">
      {event.name}
    </Link>
  );
  return (
    <EventLine event={event} subject={!isOwn && link}>
      <EventText kind={isOwn ? projectKind : taskKind} event={event} record={isOwn ? project : {}} />
    </EventLine>
  );
}

export function ProjectActivity({ project }: { project: Project }): ReactElement {
  const activity = useFeed<HistoryEvent>("project", pathOn("project", project.id, "activity"), { limit: "200" });
  const events = activity.data ?? [];
  const runs = Map.groupBy(
    events,
    ({ created_at, actor_id, entity, action }) => `${created_at} ${actor_id} ${entity} ${action}`,
  );
  // One bulk change can fill pages, and must not hide all that came before it.
  const { hasMore, isFetching, error, loadMore } = activity;
  const needsMore = hasMore && !isFetching && !error && runs.size < leastRuns && events.length < mostEventsUnasked;
  const fetchMore = useEffectEvent(loadMore);
  useEffect(() => {
    if (needsMore && events.length) fetchMore();
  }, [needsMore, events.length]);
  const lines = (run: HistoryEvent[]): ReactElement[] =>
    run.map((event) => <ActivityLine key={event.sequence} event={event} project={project} />);
  return (
    <section aria-label="Project activity" className="flex max-w-3xl flex-col gap-2.5 px-5 py-4">
      <FeedPlaceholder of={activity} name="activity" />
      <ol className="flex flex-col gap-2.5">
        {[...runs].map(([key, run]) => {
          const [first] = run;
          if (!first || run.length < foldFrom) return lines(run);
          const count = formatCount(run.length, activity.hasMore && run.at(-1) === events.at(-1));
          return (
            <EventLine key={key} event={first}>
              <details>
                <summary>{`${first.action.replaceAll("_", " ")} ${count} ${entities[first.entity].plural}${changedFields(run)}`}</summary>
                <ol className="mt-2.5 flex flex-col gap-2.5">{lines(run)}</ol>
              </details>
            </EventLine>
          );
        })}
      </ol>
      <ShowEarlier of={activity} />
    </section>
  );
}
