// What the month and the week have in common.
import { type ReactElement, type ReactNode, useEffect, useEffectEvent } from "react";
import { type DaySpan, startOfWeek } from "../../../../db/model/calendar";
import { addDays, addMonths, type Day } from "../../../../db/model/days";
import { useMe } from "../../data/me";
import { Button } from "../../ui/button";
import { formatCount, formatDay } from "../../ui/format";
import { SkeletonRows } from "../../ui/states";
import { placeholderFor } from "../collection/parts";
import type { Collection } from "../collection/use-collection";
import { useShownDay } from "../timeline/period-bar";
import { daysOf, startOfMonth } from "../timeline/spans";
import type { Point } from "../timeline/use-span-moves";
import type { LoadedSpans } from "../timeline/use-spans";

const loadedUnasked = 400;

function weekOf(day: Day, weekStart: number): DaySpan {
  const from = startOfWeek(day, weekStart);
  return { from, to: addDays(from, 6) };
}

/** The days that each view shows around `?date=`. */
export function useCalendarPeriods(): Record<"month" | "week" | "agenda", DaySpan> {
  const { today, week_start } = useMe().workspace;
  const day = useShownDay(today);
  const from = startOfMonth(day);
  const to = addDays(addMonths(from, 1), -1);
  return {
    month: { from: weekOf(from, week_start).from, to: weekOf(to, week_start).to },
    week: weekOf(day, week_start),
    agenda: { from, to },
  };
}

/** The nearest day's place among the sheet's weeks, from 0. */
export function dayIndexAt(sheet: HTMLElement | null, { x, y }: Point): number {
  const weeks = [...(sheet?.querySelectorAll("[data-week]") ?? [])].map((week) => week.getBoundingClientRect());
  const row = Math.max(
    0,
    weeks.findLastIndex(({ top }) => top <= y),
  );
  const { left = 0, width = 1 } = weeks[row] ?? {};
  return 7 * row + Math.max(0, Math.min(6, Math.floor((7 * (x - left)) / width)));
}

export function WeekdayNames({ from }: { from: Day }): ReactElement {
  return (
    <div aria-hidden className="grid grid-cols-7 border-b py-1.5 text-muted text-xs *:px-2.5">
      {daysOf({ from, to: addDays(from, 6) }).map((day) => (
        <span key={day}>{formatDay(day, { weekday: "short" })}</span>
      ))}
    </div>
  );
}

interface CalendarFrameProps {
  of: Collection;
  spans: LoadedSpans<unknown>;
  /** Stands in the foot, such as the name of the time zone. */
  note?: ReactNode;
  /** It is read from the top, so a further page can wait until it is asked for. */
  isPaged?: boolean;
  children: ReactNode;
}

/** A calendar's sheet with its count, or what stands in for it. */
export function CalendarFrame({ of, spans, note, isPaged, children }: CalendarFrameProps): ReactElement {
  const { grouped, items, countText, loadMore } = spans;
  // A sheet with half its records would seem to have free days.
  const fill = useEffectEvent(() => loadMore?.());
  useEffect(() => {
    if (!isPaged && items.length < loadedUnasked) fill();
  }, [isPaged, items]);
  const content = (
    <>
      {children}
      <div className="flex flex-wrap items-center gap-x-3 border-t px-4 py-1.5 text-muted text-xs">
        {loadMore ? `Showing ${formatCount(items.length)} of ${countText}` : `${countText} with a date in this period`}
        {loadMore && <Button onPress={loadMore}>Load more</Button>}
        {note && <span className="md:ml-auto">{note}</span>}
      </div>
    </>
  );
  return placeholderFor({ of, grouped, skeleton: <SkeletonRows />, empty: content }) ?? content;
}
