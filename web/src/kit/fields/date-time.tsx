// Not in the index of field kinds: its time zone rules are too large for the first load.
import type { ReactNode } from "react";
import type { FieldKind, FieldOptions } from "./field";
import { type ScheduleFields, scheduleOf, scheduleText, valuesOfSchedule } from "./schedule";
import { ScheduleEditor } from "./schedule-editor";

/** A moment, shown and entered in the viewer's time zone. With `end` it has a length, and with `day` it can be all day. */
export function dateTime(
  label: string,
  { end, day, ...options }: FieldOptions & Omit<ScheduleFields, "start"> = {},
): FieldKind {
  return (name) => {
    const fields = { start: name, end, day };
    const toText = (record: object): string => {
      const schedule = scheduleOf(record, fields);
      return schedule ? scheduleText(schedule) : "";
    };

    function Display({ record }: { record: object }): ReactNode {
      const schedule = scheduleOf(record, fields);
      return (
        schedule && (
          <time dateTime={schedule.date ?? schedule.starts_at} title={toText(record)} className="truncate">
            {scheduleText(schedule, { isRelative: true })}
          </time>
        )
      );
    }

    return {
      name,
      label,
      width: end ? 260 : 190,
      toText,
      Display,
      Picker: ({ record, onPick }) => (
        <ScheduleEditor
          fields={fields}
          initial={scheduleOf(record, fields)}
          onPick={(schedule) => onPick(valuesOfSchedule(schedule, fields))}
        />
      ),
      ...options,
    };
  };
}
