import { type FormEvent, type ReactElement, useState } from "react";
import { isDay } from "../../../../db/model/days";
import { formatDuration, parseDuration } from "../../../../db/model/duration";
import {
  allDay,
  longestScheduleDays,
  minutesOf,
  minutesPerDay,
  momentAt,
  type Schedule,
  timed,
  usualLengthMinutes,
  wallClockAt,
} from "../../../../db/model/schedules";
import { Button } from "../../ui/button";
import { Labelled } from "../../ui/labelled";
import { hoursText, type ScheduleFields, viewerToday, viewerZone } from "./schedule";

interface Typed {
  day: string;
  time: string;
  length: string;
  isAllDay: boolean;
}

type Part = Exclude<keyof Typed, "isAllDay">;

function typedFor(schedule: Schedule | undefined): Typed {
  const usual = { time: "09:00", length: formatDuration(usualLengthMinutes) };
  if (!schedule || schedule.date)
    return { ...usual, day: schedule?.date ?? viewerToday(), isAllDay: Boolean(schedule) };
  const { day, minutes } = wallClockAt(schedule.starts_at, viewerZone());
  const time = new Date(minutes * 60_000).toISOString().slice(11, 16);
  return { day, time, length: formatDuration(Math.round(minutesOf(schedule))), isAllDay: false };
}

function read({ day, time, length, isAllDay }: Typed, hasEnd: boolean): Schedule | { part: Part; problem: string } {
  if (!isDay(day)) return { part: "day", problem: "Enter a date." };
  if (isAllDay) return allDay(day, viewerZone());
  const minutes = parseDuration(time);
  if (minutes === null) return { part: "time", problem: "Enter a time." };
  const lengthMinutes = hasEnd ? parseDuration(length) : 0;
  if (lengthMinutes === null) return { part: "length", problem: "Enter it like 1h 30m." };
  if (lengthMinutes > longestScheduleDays * minutesPerDay)
    return { part: "length", problem: `At most ${longestScheduleDays} days.` };
  return timed(momentAt({ day, minutes }, viewerZone()), lengthMinutes);
}

interface ScheduleEditorProps {
  fields: ScheduleFields;
  initial: Schedule | undefined;
  onPick: (schedule: Schedule) => void;
}

export function ScheduleEditor({ fields, initial, onPick }: ScheduleEditorProps): ReactElement {
  const [typed, setTyped] = useState(() => typedFor(initial));
  const [hasTried, setTried] = useState(false);
  const result = read(typed, Boolean(fields.end));
  const isValid = "starts_at" in result;

  const submit = (event: FormEvent): void => {
    event.preventDefault();
    // React passes events up through the popover, to the form that it may have been opened from.
    event.stopPropagation();
    setTried(true);
    if (isValid) onPick(result);
  };
  const input = (part: Part, label: string, type: string, className?: string): ReactElement => (
    <Labelled
      {...{ label, className }}
      error={hasTried && !isValid && result.part === part ? result.problem : undefined}
    >
      {(control) => (
        <input
          {...control}
          type={type}
          className="input"
          value={typed[part]}
          onChange={({ target }) => setTyped({ ...typed, [part]: target.value })}
        />
      )}
    </Labelled>
  );
  return (
    <form noValidate onSubmit={submit} className="grid w-72 max-w-full grid-cols-2 gap-3 p-3">
      {input("day", "Date", "date", "col-span-2")}
      {!typed.isAllDay && input("time", "Start", "time")}
      {!typed.isAllDay && fields.end && input("length", "Length", "text")}
      {!typed.isAllDay && (
        <p className="col-span-2 -mt-1 text-muted text-xs">
          {isValid && `${hoursText(result)}, `}
          {viewerZone().replaceAll("_", " ")}
        </p>
      )}
      {fields.day && (
        <label className="flex items-center gap-2">
          <input
            type="checkbox"
            className="size-3.5"
            checked={typed.isAllDay}
            onChange={({ target }) => setTyped({ ...typed, isAllDay: target.checked })}
          />
          All day
        </label>
      )}
      <Button type="submit" variant="primary" className="col-start-2">
        Set time
      </Button>
    </form>
  );
}
