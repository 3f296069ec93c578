import { type ReactElement, useEffect, useEffectEvent, useRef } from "react";
import { type DaySpan, startOfWeek } from "../../../../db/model/calendar";
import { addDays, addMonths, type Day } from "../../../../db/model/days";
import type { EntityName } from "../../../../db/model/entities";
import { useMe } from "../../data/me";
import { Button } from "../../ui/button";
import { formatCount, formatDay } from "../../ui/format";
import { useIsPhone } from "../../ui/hooks";
import { SkeletonRows } from "../../ui/states";
import { placeholderFor } from "../collection/parts";
import { PeriodBar, useShownDay } from "../timeline/period-bar";
import { SpanDragArea } from "../timeline/span-bar";
import { daysOf, startOfMonth } from "../timeline/spans";
import { type Point, useSpanMoves } from "../timeline/use-span-moves";
import { type SpanViewProps, useSpans } from "../timeline/use-spans";
import { Agenda } from "./agenda";
import { Week } from "./week";

const loadedUnasked = 200;

/** The nearest day's place on the sheet, from 0. */
function dayIndexAt(sheet: HTMLElement | null, { x, y }: Point): number {
  const weeks = [...(sheet?.querySelectorAll("[data-week]") ?? [])].map((week) => week.getBoundingClientRect());
  const row = Math.max(
    0,
    weeks.findLastIndex(({ top }) => top <= y),
  );
  const { left = 0, width = 1 } = weeks[row] ?? {};
  return 7 * row + Math.max(0, Math.min(6, Math.floor((7 * (x - left)) / width)));
}

function weeksOf(period: DaySpan): DaySpan[] {
  return daysOf(period).flatMap((from, index) => (index % 7 ? [] : [{ from, to: addDays(from, 6) }]));
}

interface MonthCalendarProps<Entity extends EntityName> extends SpanViewProps<Entity> {
  /** Adds a record on a day. */
  onAdd?: (day: Day) => void;
}

/** The month that `?date=` names: a sheet of weeks, or on a phone an agenda. */
export function MonthCalendar<Entity extends EntityName>(props: MonthCalendarProps<Entity>): ReactElement {
  const { of, fields, Marks, toneOf, onAdd } = props;
  const { today, week_start } = useMe().workspace;
  const isPhone = useIsPhone();
  const from = startOfMonth(useShownDay(today));
  const month = { from, to: addDays(addMonths(from, 1), -1) };
  const wholeWeeks = { from: startOfWeek(from, week_start), to: addDays(startOfWeek(month.to, week_start), 6) };
  const { grouped, items, countText, loadMore, saveMove } = useSpans(props, isPhone ? month : wholeWeeks);
  // A sheet with half its records would seem to have free weeks.
  const fill = useEffectEvent(() => loadMore?.());
  useEffect(() => {
    if (!isPhone && items.length < loadedUnasked) fill();
  }, [isPhone, items]);
  const element = useRef<HTMLDivElement>(null);
  const daysAt = (point: Point): number => dayIndexAt(element.current, point);
  const moves = useSpanMoves({ kind: of.kind, fields, saveMove, daysAt });

  const sheet = { month, items, moves, Marks, toneOf, onAdd, onOpen: of.open };
  const content = (
    <SpanDragArea moves={moves}>
      {!isPhone && (
        <div aria-hidden className="grid grid-cols-7 border-b py-1.5 text-muted text-xs *:px-2.5">
          {daysOf(wholeWeeks)
            .slice(0, 7)
            .map((day) => (
              <span key={day}>{formatDay(day, { weekday: "short" })}</span>
            ))}
        </div>
      )}
      <div ref={element} className="relative isolate flex min-h-0 grow basis-0 flex-col overflow-y-auto">
        {isPhone ? (
          <Agenda {...sheet} />
        ) : (
          weeksOf(wholeWeeks).map((week, index) => <Week key={week.from} week={week} isFirst={!index} {...sheet} />)
        )}
      </div>
      <div className="flex items-center gap-3 border-t px-4 py-1.5 text-muted text-xs">
        {loadMore ? `Showing ${formatCount(items.length)} of ${countText}` : `${countText} with a date in this period`}
        {loadMore && <Button onPress={loadMore}>Load more</Button>}
      </div>
    </SpanDragArea>
  );
  return (
    <>
      <PeriodBar
        title={formatDay(from, { month: "long", year: "numeric" })}
        unit="month"
        dayAfter={(steps) => addMonths(from, steps)}
      />
      {placeholderFor({ of, grouped, skeleton: <SkeletonRows />, empty: content }) ?? content}
    </>
  );
}
