import clsx from "clsx";
import { Plus } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { type DaySpan, isWorkday, lengthOf } from "../../../../db/model/calendar";
import { type Day, daysBetween } from "../../../../db/model/days";
import type { BaseRecord } from "../../../../db/model/fields";
import { useMe } from "../../data/me";
import { formatCount, formatDay } from "../../ui/format";
import { MoveToButton, SpanBar, type SpanLook } from "../timeline/span-bar";
import { daysOf, overlap, type Spanned, spanText } from "../timeline/spans";
import type { SpanMoves } from "../timeline/use-span-moves";
import { inLanes } from "./lanes";

export interface SheetProps<Item> extends SpanLook<Item> {
  month: DaySpan;
  items: readonly Spanned<Item>[];
  moves: SpanMoves;
  onOpen: (id: string) => void;
  onAdd?: (day: Day) => void;
  /** Stands before a name on the sheet, such as the time of day. */
  leadOf?: (record: Item) => string;
  /** Fills a bar of any height, in place of the marks and the name. */
  Body?: (props: { record: Item }) => ReactNode;
}

function DayCell({
  day,
  month,
  moves,
  onAdd,
}: Pick<SheetProps<never>, "month" | "moves" | "onAdd"> & { day: Day }): ReactElement {
  const { workspace } = useMe();
  const isIn = (span: DaySpan | undefined): boolean => Boolean(span && overlap(span, { from: day, to: day }));
  const holiday = workspace.holidays.find(({ date }) => date === day);
  const isToday = day === workspace.today;
  return (
    <div
      data-day={day}
      className={clsx(
        "group relative flex min-w-0 items-start gap-1 border-r p-1 text-xs last:border-r-0",
        isIn(moves.lift?.span) ? "bg-accent/15" : !isWorkday(day, workspace) && "bg-subtle",
      )}
    >
      <time
        dateTime={day}
        aria-current={isToday ? "date" : undefined}
        className={clsx(
          "shrink-0 rounded-full px-1.5 leading-5",
          isToday ? "bg-accent font-semibold text-on-accent" : isIn(month) ? "font-medium" : "text-muted",
        )}
      >
        {formatDay(day, { day: "numeric", month: day.endsWith("-01") ? "short" : undefined })}
      </time>
      <span className="grow truncate text-muted leading-5">{holiday?.name}</span>
      {onAdd && (
        <button
          type="button"
          tabIndex={-1}
          aria-label={`Add on ${formatDay(day)}`}
          onClick={() => onAdd(day)}
          className="on-hover grid size-5 shrink-0 place-items-center rounded-md text-muted after:absolute after:inset-0"
        >
          <Plus className="size-3.5" />
        </button>
      )}
    </div>
  );
}

const foldedLanes = 8;

export function Week<Item extends BaseRecord>({
  week,
  isFirst,
  isLow,
  ...sheet
}: SheetProps<Item> & { week: DaySpan; isFirst: boolean; isLow?: boolean }): ReactElement {
  const { moves, Marks, leadOf, Body } = sheet;
  const [isUnfolded, setUnfolded] = useState(false);
  const segments = inLanes(sheet.items, week);
  const foldedCount = segments.filter(({ lane }) => lane >= foldedLanes).length;
  return (
    <section
      data-week
      aria-label={spanText(week)}
      className={clsx("relative shrink-0 grow border-b last:border-b-0", isLow ? "min-h-14" : "min-h-24")}
    >
      <div className="absolute inset-0 grid grid-cols-7">
        {daysOf(week).map((day) => (
          <DayCell key={day} day={day} {...sheet} />
        ))}
      </div>
      <div className="pointer-events-none relative grid grid-cols-7 gap-y-0.5 pt-7 pb-1.5 *:pointer-events-auto">
        {segments
          .filter(({ lane }) => isUnfolded || lane < foldedLanes)
          .map(({ item, part, lane }) => {
            const ends = { from: part.from === item.span.from, to: part.to === item.span.to };
            // A span is one stop for the keyboard, however many weeks it takes.
            const tabIndex = ends.from || isFirst || isUnfolded ? 0 : -1;
            const gridColumn = `${daysBetween(week.from, part.from) + 1} / span ${lengthOf(part)}`;
            return (
              <SpanBar
                showsName
                key={item.record.id}
                {...{ item, moves, ends, tabIndex }}
                gripPlace="inside"
                tone={sheet.toneOf(item.record)}
                onOpen={sheet.onOpen}
                style={{ gridRow: lane + 1, gridColumn }}
                className={clsx(
                  "group relative *:data-span:border-transparent min-w-0",
                  !Body && "h-6 pointer-coarse:h-11",
                  ends.from && "ml-1",
                  ends.to && "mr-1",
                )}
                extra={
                  <MoveToButton
                    {...{ item, moves, tabIndex }}
                    className="absolute inset-y-0 right-2.5 w-6 pointer-coarse:right-6"
                  />
                }
              >
                {Body ? (
                  <Body record={item.record} />
                ) : (
                  <span
                    className={clsx(
                      "flex min-w-0 items-center font-medium [&_svg]:size-3.5",
                      moves.placing.grips.length ? "gap-1.5 px-2.5" : "gap-1 px-1.5",
                    )}
                  >
                    <Marks record={item.record} />
                    {ends.from && (
                      <span className="shrink-0 font-normal text-muted empty:hidden">{leadOf?.(item.record)}</span>
                    )}
                    <span className="truncate">{item.record.name}</span>
                  </span>
                )}
              </SpanBar>
            );
          })}
        {foldedCount > 0 && (
          <button
            type="button"
            aria-expanded={isUnfolded}
            onClick={() => setUnfolded(!isUnfolded)}
            style={{ gridRow: Math.max(...segments.map(({ lane }) => (isUnfolded ? lane + 1 : foldedLanes))) + 1 }}
            className="link col-span-full h-6 justify-self-start px-2.5 text-xs"
          >
            {isUnfolded ? "Show fewer" : `Show ${formatCount(foldedCount)} more`}
          </button>
        )}
      </div>
    </section>
  );
}
