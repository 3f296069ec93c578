import { CalendarDays } from "lucide-react";
import type { ReactElement } from "react";
import { movedToDay } from "../../../../db/model/clock-times";
import { type Day, dayAt } from "../../../../db/model/days";
import type { Post } from "../../../../db/model/posts";
import { isDue } from "../../../../db/model/publishing";
import { postStatuses } from "../../../../db/model/vocabulary";
import { MonthCalendar } from "../../kit/calendar/month-calendar";
import type { SpanLook } from "../../kit/timeline/span-bar";
import { byDays, type Placing } from "../../kit/timeline/spans";
import { formatTime } from "../../ui/format";
import { EmptyState } from "../../ui/states";
import { addPost } from "./add-post";
import { ChannelMarks } from "./channel-mark";
import { StatusMark } from "./post-marks";
import type { PostViewProps } from "./post-views";
import { publishTime, publishTimeText } from "./publish-time";
import { PostThumbnail } from "./thumbnail";

function dayOf({ publish_at, time_zone }: Post): Day | undefined {
  return publish_at ? dayAt(new Date(publish_at), time_zone) : undefined;
}

/** On another day a post keeps its time on the client's clock. */
function movedTo(post: Post, day: Day): Partial<Post> {
  return post.publish_at && day !== dayOf(post) ? { publish_at: movedToDay(post.publish_at, day, post.time_zone) } : {};
}

const timeOf = ({ publish_at, time_zone }: Post, withZone = false): string =>
  formatTime(String(publish_at), { zone: time_zone, isShort: !withZone, withZone });

const placing: Placing = {
  ...byDays,
  grips: [],
  keysText: "Arrow keys move it by a day or a week.",
  spanOf: (record) => {
    const day = dayOf(record as Post);
    return day ? { from: day, to: day } : undefined;
  },
  valuesFor: (record, { from }) => movedTo(record as Post, from),
  textOf: ({ record, span }) => {
    const post = record as Post;
    const when = post.publish_at ? publishTimeText({ ...post, ...movedTo(post, span.from) }) : "no date";
    return `${when}, ${post.client_name}, ${postStatuses[post.status]}`;
  },
  noteOf: (record) => `${timeOf(record as Post, true)} · ${(record as Post).client_name}`,
  Picker: publishTime("publish_at").Picker,
};

const look: SpanLook<Post> = {
  Marks: ({ record }) => (
    <>
      <PostThumbnail post={record} />
      <StatusMark record={record} />
      <ChannelMarks post={record} />
    </>
  ),
  toneOf: (post) =>
    post.status === "published" ? "quiet" : isDue(post, new Date().toISOString()) ? "warning" : "plain",
};

function Body({ record }: { record: Post }): ReactElement {
  return (
    <span className="flex min-w-0 grow flex-col gap-0.5 p-1">
      <span className="flex items-center gap-1 font-medium [&_svg]:size-3.5">
        <StatusMark record={record} />
        <span className="truncate">{record.name}</span>
      </span>
      <span className="flex items-center gap-1.5 text-muted">
        {record.media.length > 0 && <PostThumbnail post={record} className="size-8 rounded-sm" />}
        <span className="flex min-w-0 flex-col">
          <span className="flex flex-wrap items-center gap-x-1 whitespace-nowrap">
            {timeOf(record)}
            <ChannelMarks post={record} />
          </span>
          <span className="truncate">{record.client_name}</span>
        </span>
      </span>
    </span>
  );
}

export function PostCalendar({ of, inherited }: PostViewProps): ReactElement {
  return (
    <MonthCalendar
      {...{ of, placing, Body, ...look }}
      sort="publish_at"
      note="Days and times are those of each post's client"
      onAdd={(day) => addPost(of, { ...inherited, day })}
      empty={<EmptyState icon={CalendarDays} title="No posts in this month" />}
    />
  );
}
