import clsx from "clsx";
import type { ReactElement, ReactNode } from "react";
import { addDays, type Day } from "../../../../db/model/days";
import type { RhythmSlot } from "../../../../db/model/plan-templates";
import { channels, postFormats } from "../../../../db/model/vocabulary";
import { formatDay } from "../../ui/format";

const aMonday: Day = "2024-01-01";

/** By number, from Monday's 1. */
export const weekdays = Object.fromEntries(
  Array.from({ length: 7 }, (_, index) => [index + 1, formatDay(addDays(aMonday, index), { weekday: "long" })]),
);

export function slotText({ time, channel, format }: RhythmSlot): string {
  return `${time} ${channels[channel]} ${postFormats[format].toLowerCase()}`;
}

/** Seven days side by side where there is room. Elsewhere they stand in a list, without the empty ones. */
export function WeekGrid({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className="@container">
      <ol className="grid gap-px overflow-hidden rounded-lg border bg-line @2xl:grid-cols-7">{children}</ol>
    </div>
  );
}

interface DayCellProps {
  label: string;
  slots: (RhythmSlot & { note?: string; isQuiet?: boolean })[];
}

export function DayCell({ label, slots }: DayCellProps): ReactElement {
  return (
    <li
      className={clsx("flex min-w-0 gap-1 bg-surface p-1.5 text-xs @2xl:flex-col", !slots.length && "@max-2xl:hidden")}
    >
      <span className="shrink-0 px-1.5 text-muted @max-2xl:w-22 @max-2xl:pt-1">{label}</span>
      <ul className="flex min-w-0 grow flex-col gap-1">
        {slots.map((slot) => (
          <li key={slotText(slot)} className={clsx("break-words rounded-md px-1.5 py-1", !slot.isQuiet && "bg-subtle")}>
            <span className={clsx("block font-medium", slot.isQuiet && "text-muted")}>{slot.theme}</span>
            <span className="block text-muted">{slotText(slot)}</span>
            {slot.note && <span className={slot.isQuiet ? "text-muted" : "text-accent"}>{slot.note}</span>}
          </li>
        ))}
      </ul>
    </li>
  );
}

export function Rhythm({ slots }: { slots: RhythmSlot[] }): ReactElement {
  const byTime = slots.toSorted((a, b) => a.time.localeCompare(b.time));
  return (
    <WeekGrid>
      {Object.entries(weekdays).map(([number, label]) => (
        <DayCell key={number} label={label} slots={byTime.filter(({ weekday }) => weekday === Number(number))} />
      ))}
    </WeekGrid>
  );
}
