import { parseDate } from "@internationalized/date";
import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactElement } from "react";
import {
  Calendar,
  CalendarCell,
  CalendarGrid,
  CalendarGridBody,
  CalendarGridHeader,
  CalendarHeaderCell,
  Heading,
} from "react-aria-components";
import { addDays, type Day } from "../../../db/model/days";
import { Button } from "./button";

const weekdays = ["sun", "mon", "tue", "wed", "thu", "fri", "sat"] as const;

interface DayCalendarProps {
  label: string;
  value: Day | null;
  today: Day;
  weekStart: number;
  isRequired?: boolean;
  onPick: (day: Day | null) => void;
}

export default function DayCalendar({
  label,
  value,
  today,
  weekStart,
  isRequired,
  onPick,
}: DayCalendarProps): ReactElement {
  return (
    <div className="p-2">
      <Calendar
        aria-label={label}
        autoFocus
        firstDayOfWeek={weekdays[weekStart]}
        value={value ? parseDate(value) : null}
        defaultFocusedValue={parseDate(value ?? today)}
        onChange={(date) => onPick(date.toString().slice(0, 10))}
      >
        <div className="flex items-center pl-2">
          <Heading className="grow font-medium" />
          <Button slot="previous" variant="quiet" icon={ChevronLeft} />
          <Button slot="next" variant="quiet" icon={ChevronRight} />
        </div>
        <CalendarGrid className="mx-auto">
          <CalendarGridHeader>
            {(day) => <CalendarHeaderCell className="h-7 font-normal text-muted text-xs">{day}</CalendarHeaderCell>}
          </CalendarGridHeader>
          <CalendarGridBody>
            {(date) => (
              <CalendarCell
                date={date}
                className={`grid size-8 cursor-pointer place-items-center rounded-md tabular-nums pointer-coarse:size-11 hover:bg-hover data-outside-month:invisible data-selected:bg-accent data-selected:text-on-accent ${date.toString() === today ? "font-semibold text-accent" : ""}`}
              />
            )}
          </CalendarGridBody>
        </CalendarGrid>
      </Calendar>
      <div className="mt-1 flex border-t pt-2">
        <Button variant="quiet" onPress={() => onPick(today)}>
          Today
        </Button>
        <Button variant="quiet" onPress={() => onPick(addDays(today, 7))}>
          In a week
        </Button>
        {!isRequired && (
          <Button variant="quiet" className="ml-auto" onPress={() => onPick(null)}>
            Clear
          </Button>
        )}
      </div>
    </div>
  );
}
