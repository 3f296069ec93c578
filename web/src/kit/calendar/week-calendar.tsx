import { type ReactElement, useRef } from "react";
import { addDays } from "../../../../db/model/days";
import type { EntityName } from "../../../../db/model/entities";
import { minutesPerDay, type WallClock } from "../../../../db/model/schedules";
import { formatHour } from "../../ui/format";
import { PeriodBar } from "../timeline/period-bar";
import { SpanDragArea } from "../timeline/span-bar";
import { daysOf, type Placing, spanText, withSpans } from "../timeline/spans";
import { type Point, useSpanMoves } from "../timeline/use-span-moves";
import { useSpans } from "../timeline/use-spans";
import { CalendarFrame, dayIndexAt, useCalendarPeriods, WeekdayNames } from "./frame";
import { HourColumn } from "./hour-column";
import type { CalendarProps } from "./month-calendar";
import { stepsPerDay } from "./placings";
import { Week } from "./week";

const hourHeight = 56;
const hours = Array.from({ length: minutesPerDay / 60 }, (_, hour) => hour);
const firstHourInSight = 7.5;

function scrollToMorning(sheet: HTMLElement | null): void {
  if (sheet) sheet.scrollTop = firstHourInSight * hourHeight;
}

interface WeekCalendarProps<Entity extends EntityName> extends CalendarProps<Entity> {
  /** Places records among the hours. Those that it leaves out stand above them, by `placing`. */
  hourPlacing: Placing;
  onAddAt?: (start: WallClock) => void;
}

/** The week that `?date=` names, as a grid of hours in the viewer's time zone. */
export function WeekCalendar<Entity extends EntityName>(props: WeekCalendarProps<Entity>): ReactElement {
  const { of, placing, hourPlacing, Marks, toneOf, onAdd, onAddAt, note } = props;
  const { week } = useCalendarPeriods();
  const spans = useSpans(props, week);
  const wholeDays = spans.items.filter(({ record }) => !hourPlacing.spanOf(record));
  const timed = withSpans(
    spans.items.map(({ record }) => record),
    hourPlacing,
  );

  const [head, grid] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const dayAt = (point: Point): number => dayIndexAt(head.current, point);
  const quarterAt = (point: Point): number => {
    const { top = 0, height = 1 } = grid.current?.getBoundingClientRect() ?? {};
    return stepsPerDay * (dayAt(point) + Math.max(0, Math.min(1, (point.y - top) / height)));
  };
  const saving = { kind: of.kind, saveMove: spans.saveMove };
  const dayMoves = useSpanMoves({ ...saving, placing, stepsAt: dayAt });
  const hourMoves = useSpanMoves({ ...saving, placing: hourPlacing, stepsAt: quarterAt });
  const look = { Marks, toneOf, onOpen: of.open };

  return (
    <>
      <PeriodBar title={spanText(week)} unit="week" dayAfter={(steps) => addDays(week.from, 7 * steps)} />
      <CalendarFrame {...{ of, spans, note }}>
        <SpanDragArea moves={dayMoves}>
          <div className="flex max-h-[40%] shrink-0 items-start overflow-y-auto border-b [scrollbar-gutter:stable]">
            <span className="w-14 shrink-0 pt-14 pr-2 text-right text-muted text-xs">All day</span>
            <div ref={head} className="min-w-0 grow border-l">
              <WeekdayNames from={week.from} />
              <Week {...{ ...look, week, onAdd }} isFirst isLow month={week} items={wholeDays} moves={dayMoves} />
            </div>
          </div>
        </SpanDragArea>
        <SpanDragArea moves={hourMoves}>
          <section
            ref={scrollToMorning}
            aria-label="Hours"
            // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll an empty week.
            tabIndex={0}
            className="relative isolate flex min-h-0 grow basis-0 items-start overflow-y-auto [scrollbar-gutter:stable]"
          >
            <div aria-hidden className="w-14 shrink-0 pr-2 text-right text-muted text-xs">
              {hours.map((hour) => (
                <div key={hour} style={{ height: hourHeight }} className="-translate-y-2 whitespace-nowrap">
                  {hour > 0 && formatHour(hour)}
                </div>
              ))}
            </div>
            <div ref={grid} style={{ height: hours.length * hourHeight }} className="grid grow grid-cols-7 border-l">
              {daysOf(week).map((day) => (
                <HourColumn key={day} {...{ ...look, day, onAddAt }} items={timed} moves={hourMoves} />
              ))}
            </div>
          </section>
        </SpanDragArea>
      </CalendarFrame>
    </>
  );
}
