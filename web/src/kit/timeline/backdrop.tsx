// What lies above and behind a timeline's bars.
import clsx from "clsx";
import { memo, type ReactElement } from "react";
import { type DaySpan, isWorkday } from "../../../../db/model/calendar";
import { useMe, useToday } from "../../data/me";
import { boxOf, type Scale } from "./scale";
import { daysOf } from "./spans";

interface AxisProps {
  scale: Scale;
  ticks: readonly (DaySpan & { name: string })[];
}

export function Axis({ scale, ticks }: AxisProps): ReactElement {
  const today = useToday();
  return (
    <>
      {ticks.map((tick) => (
        <span
          key={tick.from}
          style={boxOf(tick, scale)}
          className={clsx(
            "absolute inset-y-0 flex items-center overflow-hidden whitespace-nowrap border-l",
            tick.from === tick.to ? "justify-center" : "pl-2",
            tick.from <= today && today <= tick.to && "font-semibold text-accent",
          )}
        >
          {tick.name}
        </span>
      ))}
    </>
  );
}

/** Days narrower than this would make stripes of the weekends. */
const shadedFrom = 10;

function Lines({ scale, ticks }: AxisProps): ReactElement {
  const { workspace } = useMe();
  const today = boxOf({ from: workspace.today, to: workspace.today }, scale);
  const daysOff = scale.dayWidth < shadedFrom ? [] : daysOf(scale.period).filter((day) => !isWorkday(day, workspace));
  return (
    <>
      {daysOff.map((day) => (
        <span key={day} style={boxOf({ from: day, to: day }, scale)} className="absolute inset-y-0 bg-subtle" />
      ))}
      {ticks.map((tick) => (
        <span key={tick.from} style={boxOf(tick, scale)} className="absolute inset-y-0 border-l" />
      ))}
      {today && (
        <span data-today style={{ left: today.left + today.width / 2 }} className="absolute inset-y-0 w-px bg-accent" />
      )}
    </>
  );
}

export const GridLines = memo(Lines);

export interface Arrow {
  key: string;
  from: { x: number; y: number };
  to: { x: number; y: number };
  /** The second begins before the first ends. */
  isBroken: boolean;
  isMarked: boolean;
}

const bend = 8;

/** Out of one bar's end and into the other's start, around the back if there is no room between them. */
function pathOf({ from, to }: Arrow): string {
  const gapY = to.y - Math.sign(to.y - from.y) * 16;
  const detour = to.x - from.x < 2 * bend ? `V${gapY} H${to.x - bend}` : "";
  return `M${from.x} ${from.y} h${bend} ${detour} V${to.y} H${to.x} m-4 -3 l4 3 l-4 3`;
}

export function Arrows({ arrows }: { arrows: readonly Arrow[] }): ReactElement {
  // Arrows share stretches, where the one that is drawn last shows.
  const weightOf = ({ isMarked, isBroken }: Arrow): number => 2 * Number(isMarked) + Number(isBroken);
  return (
    <svg aria-hidden className="absolute inset-0 size-full fill-none" strokeLinejoin="round">
      {arrows
        .toSorted((a, b) => weightOf(a) - weightOf(b))
        .map((arrow) => (
          <path
            key={arrow.key}
            data-arrow={arrow.key}
            d={pathOf(arrow)}
            strokeWidth={arrow.isMarked ? 2 : 1}
            strokeDasharray={arrow.isBroken ? "4 2" : undefined}
            className={
              arrow.isBroken
                ? "stroke-danger"
                : arrow.isMarked
                  ? "stroke-accent"
                  : "stroke-[color-mix(in_srgb,var(--color-muted)_65%,var(--color-surface))]"
            }
          />
        ))}
    </svg>
  );
}
