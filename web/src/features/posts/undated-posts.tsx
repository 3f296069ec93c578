// The posts that have no day yet, beside the calendar.
import {
  DndContext,
  type DragMoveEvent,
  DragOverlay,
  MouseSensor,
  useDraggable,
  useSensor,
  useSensors,
} from "@dnd-kit/core";
import clsx from "clsx";
import { CalendarOff, CalendarPlus } from "lucide-react";
import { type ReactElement, useState } from "react";
import { ToggleButton } from "react-aria-components";
import { momentAt } from "../../../../db/model/clock-times";
import type { Day } from "../../../../db/model/days";
import type { Post } from "../../../../db/model/posts";
import { usualTime } from "../../../../db/model/publishing";
import { type Grouped, none, useGroups } from "../../data/groups";
import { MoreLoader } from "../../kit/collection/parts";
import { ShortList } from "../../kit/collection/short-list";
import type { Collection } from "../../kit/collection/use-collection";
import { setValues } from "../../kit/editing/save";
import { PickerButton } from "../../kit/fields/picker-button";
import { useUrlParams } from "../../kit/url-state";
import { buttonClass } from "../../ui/button";
import { formatCount, formatDay } from "../../ui/format";
import { ChannelMarks } from "./channel-mark";
import { publishTime } from "./publish-time";
import { PostThumbnail } from "./thumbnail";

const { Picker } = publishTime("publish_at");

function useUndated({ params }: Collection): Grouped<Post> {
  const days = { publish_date: none, publish_date_from: undefined, publish_date_to: undefined };
  return useGroups<Post>("post", { ...params, ...days, sort: "publish_at" });
}

export function useShowsUndated(): boolean {
  return useUrlParams()[0].has("undated");
}

export function UndatedToggle({ of }: { of: Collection }): ReactElement {
  const [, setUrl] = useUrlParams();
  const group = useUndated(of).data?.[0];
  return (
    <ToggleButton
      isSelected={useShowsUndated()}
      onChange={(isOn) => setUrl({ undated: isOn ? "shown" : undefined })}
      className={`${buttonClass("quiet")} px-2.5 data-selected:bg-hover data-selected:text-ink`}
    >
      <CalendarOff />
      No date
      {group && <span className="font-normal tabular-nums">{formatCount(group.count, group.count_is_capped)}</span>}
    </ToggleButton>
  );
}

function UndatedPost({ of, post }: { of: Collection; post: Post }): ReactElement {
  const { setNodeRef, listeners, isDragging } = useDraggable({ id: post.id, data: post });
  return (
    <li
      ref={setNodeRef}
      className={clsx("flex items-center border-b pr-2 hover:bg-subtle", isDragging && "opacity-40")}
    >
      <button
        type="button"
        {...listeners}
        onClick={() => of.open(post.id)}
        className="flex h-14 min-w-0 grow select-none items-center gap-2 pl-3 text-left"
      >
        <PostThumbnail post={post} className="size-9 rounded-sm" />
        <span className="flex min-w-0 flex-col gap-0.5">
          <span className="truncate font-medium">{post.name}</span>
          <span className="flex items-center gap-1 text-muted text-xs">
            <ChannelMarks post={post} />
            <span className="truncate">{post.client_name}</span>
          </span>
        </span>
      </button>
      <PickerButton
        label="Publish time"
        aria-label={`Schedule ${post.name}`}
        title="Schedule…"
        className={`${buttonClass("quiet")} w-control`}
        picker={(close) =>
          Picker && (
            <Picker
              record={post}
              onPick={(values) => {
                close();
                void setValues(of.kind, [post], values);
              }}
            />
          )
        }
      >
        <CalendarPlus />
      </PickerButton>
    </li>
  );
}

/** The calendar's day under the mouse. */
function dayUnder({ activatorEvent, delta }: DragMoveEvent): Day | undefined {
  const { clientX, clientY } = activatorEvent as MouseEvent;
  const below = document.elementsFromPoint(clientX + delta.x, clientY + delta.y);
  return below.find((element) => element.matches("[data-day]"))?.getAttribute("data-day") ?? undefined;
}

const afterNudge = { activationConstraint: { distance: 4 } };

export function UndatedPosts({ of }: { of: Collection }): ReactElement {
  const grouped = useUndated(of);
  const group = grouped.data?.[0];
  // One that has just been given a day leaves at once.
  const posts = group?.items.filter(({ publish_at }) => !publish_at);
  const [flight, setFlight] = useState<{ post: Post; day: Day | undefined }>();
  const drop = (event: DragMoveEvent): void => {
    const [post, day] = [event.active.data.current as Post, dayUnder(event)];
    setFlight(undefined);
    if (day) void setValues(of.kind, [post], { publish_at: momentAt(day, usualTime, post.time_zone) });
  };
  return (
    <DndContext
      sensors={useSensors(useSensor(MouseSensor, afterNudge))}
      autoScroll={false}
      onDragMove={(event) => setFlight({ post: event.active.data.current as Post, day: dayUnder(event) })}
      onDragEnd={drop}
      onDragCancel={() => setFlight(undefined)}
    >
      <section
        aria-label="Posts without a date"
        className="relative overflow-y-auto max-md:grow md:w-64 md:shrink-0 md:border-l"
      >
        <p className="border-b px-3 py-2.5 text-muted text-xs">
          {posts?.length === 0 ? "Every post has a date." : "These posts have no date yet."}
          {Boolean(posts?.length) && <span className="pointer-coarse:hidden max-md:hidden"> Drag one onto a day.</span>}
        </p>
        <ShortList of={{ ...grouped, data: posts }}>
          {(items) => items.map((post) => <UndatedPost key={post.id} of={of} post={post} />)}
        </ShortList>
        {group?.hasMore && <MoreLoader loadedCount={group.items.length} onSeen={() => grouped.loadMore(none)} />}
      </section>
      <DragOverlay dropAnimation={null}>
        {flight && (
          <div aria-hidden className="floating flex cursor-grabbing flex-col px-3 py-1.5">
            <span className="truncate font-medium">{flight.post.name}</span>
            <span className="text-muted text-xs">
              {flight.day ? formatDay(flight.day, { dateStyle: "full" }) : "Drop it on a day"}
            </span>
          </div>
        )}
      </DragOverlay>
    </DndContext>
  );
}
