import { type ReactElement, type ReactNode, useRef } from "react";
import type { DaySpan } from "../../../../db/model/calendar";
import { addDays, addMonths, type Day } from "../../../../db/model/days";
import type { EntityName } from "../../../../db/model/entities";
import type { Records } from "../../../../db/model/records";
import { useToday } from "../../data/me";
import { formatDay } from "../../ui/format";
import { useIsPhone } from "../../ui/hooks";
import { PeriodBar } from "../timeline/period-bar";
import { SpanDragArea } from "../timeline/span-bar";
import { daysOf, startOfMonth } from "../timeline/spans";
import { type Point, useSpanMoves } from "../timeline/use-span-moves";
import { type SpanViewProps, useSpans } from "../timeline/use-spans";
import { Agenda } from "./agenda";
import { CalendarFrame, dayIndexAt, useCalendarPeriods, WeekdayNames } from "./frame";
import { type SheetProps, Week } from "./week";

function weeksOf(period: DaySpan): DaySpan[] {
  return daysOf(period).flatMap((from, index) => (index % 7 ? [] : [{ from, to: addDays(from, 6) }]));
}

export interface CalendarProps<Entity extends EntityName> extends SpanViewProps<Entity> {
  /** Adds a record on a day. */
  onAdd?: (day: Day) => void;
  /** Stands in the foot. */
  note?: ReactNode;
}

interface MonthCalendarProps<Entity extends EntityName>
  extends CalendarProps<Entity>,
    Pick<SheetProps<Records[Entity]>, "leadOf" | "Body"> {
  /** As on a phone, whatever the window's width. */
  isAgenda?: boolean;
  /** Shown in an empty agenda. */
  empty?: ReactElement;
}

/** The month that `?date=` names: a sheet of weeks, or an agenda. */
export function MonthCalendar<Entity extends EntityName>(props: MonthCalendarProps<Entity>): ReactElement {
  const { of, placing, Marks, toneOf, leadOf, Body, onAdd, note, empty } = props;
  const isAgenda = useIsPhone() || props.isAgenda;
  const { month: wholeWeeks, agenda: month } = useCalendarPeriods();
  const spans = useSpans(props, isAgenda ? month : wholeWeeks);
  const element = useRef<HTMLDivElement>(null);
  const stepsAt = (point: Point): number => dayIndexAt(element.current, point);
  const moves = useSpanMoves({ kind: of.kind, placing, saveMove: spans.saveMove, stepsAt });

  // The present month's agenda opens at today, which may lie beyond the first page.
  const isPresent = startOfMonth(useToday()) === month.from;
  const sheet = { month, items: spans.items, moves, Marks, toneOf, leadOf, Body, onAdd, onOpen: of.open };
  return (
    <>
      <PeriodBar
        title={formatDay(month.from, { month: "long", year: "numeric" })}
        unit="month"
        dayAfter={(steps) => addMonths(month.from, steps)}
      />
      <CalendarFrame {...{ of, spans, note }} isPaged={isAgenda && !isPresent}>
        <SpanDragArea moves={moves}>
          {!isAgenda && <WeekdayNames from={wholeWeeks.from} />}
          <div ref={element} className="relative isolate flex min-h-0 grow basis-0 flex-col overflow-y-auto">
            {isAgenda ? (
              <Agenda {...sheet} empty={empty} />
            ) : (
              weeksOf(wholeWeeks).map((week, index) => <Week key={week.from} week={week} isFirst={!index} {...sheet} />)
            )}
          </div>
        </SpanDragArea>
      </CalendarFrame>
    </>
  );
}
