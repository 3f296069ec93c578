// A post's time is shown and typed in its client's zone, wherever the viewer sits.
import { type FormEvent, type ReactElement, useState } from "react";
import { clockTimeAt, momentAt } from "../../../../db/model/clock-times";
import { dayAt, isDay } from "../../../../db/model/days";
import type { Post } from "../../../../db/model/posts";
import { usualTime } from "../../../../db/model/publishing";
import type { FieldKind, PickerProps } from "../../kit/fields/field";
import { Button } from "../../ui/button";
import { formatMoment } from "../../ui/format";
import { Labelled } from "../../ui/labelled";

type Timed = Pick<Post, "publish_at" | "time_zone">;

export function zoneName(zone: string): string {
  return zone.replaceAll("_", " ");
}

/** "Mar 22, 9:00 AM GMT+1", with the year if it is another. Empty for a post without a time. */
export function publishTimeText(post: Timed): string {
  return timeText(post, {});
}

function timeText({ publish_at, time_zone }: Timed, style: Intl.DateTimeFormatOptions): string {
  if (!publish_at) return "";
  const [then, now] = [new Date(publish_at), new Date()].map((moment) => dayAt(moment, time_zone).slice(0, 4));
  return formatMoment(publish_at, { timeZone: time_zone, year: then === now ? undefined : "numeric", ...style });
}

function TimePicker({ record, onPick }: PickerProps): ReactElement {
  const { publish_at, time_zone } = record as Partial<Timed>;
  const zone = time_zone ?? "UTC";
  const [day, setDay] = useState(() => dayAt(new Date(publish_at ?? Date.now()), zone));
  const [time, setTime] = useState(publish_at ? clockTimeAt(publish_at, zone) : usualTime);
  const [hasTried, setTried] = useState(false);
  const moment = isDay(day) && time ? momentAt(day, time, zone) : undefined;
  const shownAs = moment && clockTimeAt(moment, zone);
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    event.stopPropagation();
    setTried(true);
    if (moment) onPick({ publish_at: moment });
  };
  return (
    <form noValidate onSubmit={submit} className="grid w-80 max-w-full grid-cols-2 gap-3 p-3">
      <Labelled label="Date" error={hasTried && !isDay(day) ? "Enter a date." : undefined}>
        {(control) => (
          <input
            {...control}
            type="date"
            className="input"
            value={day}
            onChange={({ target }) => setDay(target.value)}
          />
        )}
      </Labelled>
      <Labelled label="Time" error={hasTried && !time ? "Enter a time." : undefined}>
        {(control) => (
          <input
            {...control}
            type="time"
            className="input"
            value={time}
            onChange={({ target }) => setTime(target.value)}
          />
        )}
      </Labelled>
      <p className="col-span-2 -mt-1 text-muted text-xs">
        In the client's time zone, {zoneName(zone)}.
        {shownAs && shownAs !== time && ` Clocks skip ${time} on that day, so it is set for ${shownAs}.`}
      </p>
      {publish_at && <Button onPress={() => onPick({ publish_at: null })}>Remove time</Button>}
      <Button type="submit" variant="primary" className="col-start-2">
        Set time
      </Button>
    </form>
  );
}

export const publishTime: FieldKind = (name) => ({
  name,
  label: "Publish time",
  noneLabel: "Not scheduled",
  width: 220,
  isSortable: true,
  toText: (record) => publishTimeText(record as Timed),
  Display: ({ record }) => {
    const post = record as Timed;
    return (
      <time dateTime={post.publish_at ?? undefined} title={zoneName(post.time_zone)} className="min-w-0 truncate">
        <span className="in-[dl]:hidden">{publishTimeText(post)}</span>
        <span className="hidden in-[dl]:block">
          {timeText(post, { timeZoneName: undefined })}
          <span className="block truncate text-muted text-xs">{zoneName(post.time_zone)}</span>
        </span>
      </time>
    );
  },
  Picker: TimePicker,
});
