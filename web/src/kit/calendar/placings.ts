// How scheduled records lie on a calendar's days, and on its hours.
import type { DaySpan } from "../../../../db/model/calendar";
import { daysBetween } from "../../../../db/model/days";
import {
  addMinutes,
  allDay,
  daysOfSchedule,
  minutesOf,
  minutesPerDay,
  movedBy,
  type Schedule,
} from "../../../../db/model/schedules";
import { isSame } from "../../../../db/model/values";
import { dateTime } from "../fields/date-time";
import {
  hoursText,
  type ScheduleFields,
  scheduleOf,
  scheduleText,
  valuesOfSchedule,
  viewerZone,
} from "../fields/schedule";
import { byDays, type Placing } from "../timeline/spans";

const stepMinutes = 15;
export const stepsPerDay = minutesPerDay / stepMinutes;

/** What both placings work out from the schedule that a record would have on a span. */
function following(
  fields: ScheduleFields,
  scheduleOn: (schedule: Schedule, span: DaySpan) => Schedule,
): Pick<Placing, "valuesFor" | "textOf" | "Picker"> {
  const wanted = (record: object, span: DaySpan): Schedule | undefined => {
    const schedule = scheduleOf(record, fields);
    return schedule && scheduleOn(schedule, span);
  };
  const textOf: Placing["textOf"] = ({ record, span }) => {
    const schedule = wanted(record, span);
    return schedule ? scheduleText(schedule) : "";
  };
  return {
    textOf,
    valuesFor: (record, span) => {
      const schedule = wanted(record, span);
      const isMoved = schedule && !isSame(schedule, scheduleOf(record, fields));
      return isMoved ? valuesOfSchedule(schedule, fields) : {};
    },
    Picker: dateTime("Time", fields)(fields.start).Picker,
  };
}

/** On another day a record keeps its length and its time on the wall clock. */
export function onDays(fields: ScheduleFields): Placing {
  return {
    ...byDays,
    grips: [],
    keysText: "Arrow keys move it by a day or a week.",
    spanOf: (record) => {
      const schedule = scheduleOf(record, fields);
      return schedule && daysOfSchedule(schedule, viewerZone());
    },
    noteOf: (record) => {
      const schedule = scheduleOf(record, fields);
      return schedule ? hoursText(schedule) : "";
    },
    ...following(fields, (schedule, { from }) => {
      const days = daysBetween(daysOfSchedule(schedule, viewerZone()).from, from);
      if (!days) return schedule;
      return schedule.date ? allDay(from, viewerZone()) : movedBy(schedule, days * minutesPerDay, viewerZone());
    }),
  };
}

export function scheduleOfHours({ from, to }: DaySpan): Schedule {
  return { date: null, starts_at: from, ends_at: to };
}

/** Here a span runs between two moments, and a step is a quarter of an hour. What takes a day or more has none. */
export function onHours(fields: ScheduleFields): Placing {
  return {
    grips: fields.end ? ["to"] : [],
    keySteps: { ArrowLeft: -stepsPerDay, ArrowRight: stepsPerDay, ArrowUp: -1, ArrowDown: 1 },
    keysText: `Arrow keys move it by a day or a quarter of an hour${fields.end ? ", with Shift its end" : ""}.`,
    spanOf: (record) => {
      const schedule = scheduleOf(record, fields);
      const hasHours = schedule && !schedule.date && minutesOf(schedule) < minutesPerDay;
      return hasHours ? { from: schedule.starts_at, to: schedule.ends_at } : undefined;
    },
    shifted: (span, grip, steps) => {
      const schedule = scheduleOfHours(span);
      if (grip === "to" && steps) {
        const length = Math.max(stepMinutes, minutesOf(schedule) + steps * stepMinutes);
        return { from: span.from, to: addMinutes(span.from, length) };
      }
      const { starts_at, ends_at } = movedBy(schedule, steps * stepMinutes, viewerZone());
      return { from: starts_at, to: ends_at };
    },
    ...following(fields, (_schedule, span) => scheduleOfHours(span)),
  };
}
