import clsx from "clsx";
import type { CSSProperties, MouseEvent, ReactElement } from "react";
import { isWorkday } from "../../../../db/model/calendar";
import type { Day } from "../../../../db/model/days";
import type { BaseRecord } from "../../../../db/model/fields";
import { minutesPerDay, type WallClock, wallClockAt } from "../../../../db/model/schedules";
import { useMe } from "../../data/me";
import { formatDay } from "../../ui/format";
import { useEachMinute } from "../../ui/time-ago";
import { hoursText, viewerZone } from "../fields/schedule";
import { MoveToButton, SpanBar } from "../timeline/span-bar";
import { type Stretch, sideBySide, stretchOn } from "./hour-layout";
import { scheduleOfHours } from "./placings";
import type { SheetProps } from "./week";

const slotMinutes = 30;
const twoLinesFromMinutes = 45;

function share(minutes: number): string {
  return `${(100 * minutes) / minutesPerDay}%`;
}

function boxOf({ start, end }: Stretch): CSSProperties {
  return { top: share(start), height: share(end - start) };
}

interface HourColumnProps<Item> extends Omit<SheetProps<Item>, "month" | "onAdd" | "leadOf"> {
  day: Day;
  onAddAt?: (start: WallClock) => void;
}

/** One day's hours. The spans of its items run between moments. */
export function HourColumn<Item extends BaseRecord>(props: HourColumnProps<Item>): ReactElement {
  const { day, items, moves, Marks, onAddAt } = props;
  const { workspace } = useMe();
  const zone = viewerZone();
  useEachMinute();
  const now = wallClockAt(new Date().toISOString(), zone);
  const blocks = sideBySide(
    items.flatMap((item) => {
      const stretch = stretchOn(day, scheduleOfHours(item.span), zone);
      return stretch ? [{ ...stretch, item }] : [];
    }),
  );
  const lifted = moves.lift && scheduleOfHours(moves.lift.span);
  const landing = lifted && stretchOn(day, lifted, zone);
  const add = ({ currentTarget, clientY }: MouseEvent): void => {
    const { top, height } = currentTarget.getBoundingClientRect();
    const slot = Math.floor((((clientY - top) / height) * minutesPerDay) / slotMinutes);
    onAddAt?.({ day, minutes: Math.max(0, slot) * slotMinutes });
  };

  return (
    <section
      data-hours={day}
      aria-label={formatDay(day, { dateStyle: "full" })}
      className={clsx("relative min-w-0 border-r last:border-r-0", !isWorkday(day, workspace) && "bg-subtle")}
    >
      <button
        type="button"
        tabIndex={-1}
        disabled={!onAddAt}
        aria-label={`Add at a time on ${formatDay(day)}`}
        onClick={add}
        className="absolute inset-0 size-full bg-[linear-gradient(to_top,var(--color-line)_1px,transparent_1px)] bg-size-[100%_calc(100%/24)]"
      />
      <div className="pointer-events-none absolute inset-y-0 right-2 left-0.5 *:pointer-events-auto">
        {blocks.map(({ item, lane, laneCount, ...stretch }) => (
          <SpanBar
            showsName
            key={item.record.id}
            {...{ item, moves }}
            gripPlace="below"
            ends={{ from: true, to: true }}
            tone={props.toneOf(item.record)}
            onOpen={props.onOpen}
            style={{ ...boxOf(stretch), left: `${(100 * lane) / laneCount}%`, width: `${100 / laneCount}%` }}
            className="group absolute pr-0.5 pb-px"
            extra={<MoveToButton {...{ item, moves }} className="absolute top-0.5 right-1 size-5 bg-surface" />}
          >
            <span className="flex min-w-0 flex-col self-start px-1.5 py-0.5">
              <span className="flex min-w-0 items-center gap-1 font-medium [&_svg]:size-3.5">
                <Marks record={item.record} />
                <span className="truncate">{item.record.name}</span>
              </span>
              {stretch.end - stretch.start >= twoLinesFromMinutes && (
                <span className="truncate text-muted">{hoursText(scheduleOfHours(item.span))}</span>
              )}
            </span>
          </SpanBar>
        ))}
      </div>
      {landing && (
        <div
          aria-hidden
          style={boxOf(landing)}
          className="pointer-events-none absolute inset-x-0.5 truncate rounded-md bg-accent px-1.5 py-0.5 font-medium text-on-accent text-xs shadow-float"
        >
          {hoursText(lifted)}
        </div>
      )}
      {now.day === day && (
        <div style={{ top: share(now.minutes) }} className="pointer-events-none absolute inset-x-0 h-0.5 bg-danger" />
      )}
    </section>
  );
}
