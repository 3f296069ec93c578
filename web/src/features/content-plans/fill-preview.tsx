import type { ReactElement } from "react";
import { startOfWeek } from "../../../../db/model/calendar";
import { addDays, daysBetween } from "../../../../db/model/days";
import type { FilledPlan, FilledSlot } from "../../../../db/model/plan-templates";
import { useMe } from "../../data/me";
import { counted, formatDay } from "../../ui/format";
import { DayCell, WeekGrid } from "./rhythm";

const notes = { created: undefined, reused: "Takes an open slot", kept: "Already in the plan" };

function summaryOf({ slots, time_zone }: FilledPlan): string {
  const count = (wanted: FilledSlot["outcome"]): number => slots.filter(({ outcome }) => outcome === wanted).length;
  return [
    count("created") > 0 && `Adds ${counted(count("created"), "slot")}.`,
    count("reused") > 0 && `Uses ${counted(count("reused"), "open slot")} of the retainer, with their tasks.`,
    count("kept") > 0 && `Leaves ${counted(count("kept"), "slot")} that the plan already has.`,
    `Times are in ${time_zone.replaceAll("_", " ")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function FillPreview({ filled }: { filled: FilledPlan }): ReactElement {
  const { week_start } = useMe().workspace;
  const [first, last] = [filled.slots[0], filled.slots.at(-1)];
  if (!first || !last)
    return <p role="status">None of this template's days is left in the plan. Days that are over get no slots.</p>;
  const from = startOfWeek(first.date, week_start);
  const length = daysBetween(from, startOfWeek(last.date, week_start)) + 7;
  const slots = filled.slots.map((slot) => ({ ...slot, note: notes[slot.outcome], isQuiet: slot.outcome === "kept" }));
  return (
    <>
      <p role="status">{summaryOf(filled)}</p>
      <WeekGrid>
        {Array.from({ length }, (_, offset) => addDays(from, offset)).map((day) => (
          <DayCell
            key={day}
            label={formatDay(day, { weekday: "short", month: "short", day: "numeric" })}
            slots={slots.filter(({ date }) => date === day)}
          />
        ))}
      </WeekGrid>
    </>
  );
}
