import { lazy, type ReactElement, Suspense } from "react";
import { type Day, isDay, resolveDay } from "../../../../db/model/days";
import { fieldOf } from "../../../../db/model/entities";
import { none } from "../../data/groups";
import { useMe, useToday } from "../../data/me";
import { Button } from "../../ui/button";
import { formatDay, relativeDay } from "../../ui/format";
import { Labelled } from "../../ui/labelled";
import { Spinner } from "../../ui/states";
import type { FieldKind, FieldOptions, Filtering, FilterProps, PickerProps } from "./field";

const DayCalendar = lazy(() => import("../../ui/calendar"));

export function dayFiltering(name: string): Filtering {
  const [from, to] = [`${name}_from`, `${name}_to`];

  function Editor({ params, onChange }: FilterProps): ReactElement {
    const today = useToday();
    const presets = {
      "Before today": { [to]: "today-1" },
      Today: { [name]: "today" },
      "Next 7 days": { [from]: "today", [to]: "today+6" },
      "No date": { [name]: none },
    };
    return (
      <div className="flex w-52 flex-col p-1">
        {Object.entries(presets).map(([label, preset]) => (
          <Button
            key={label}
            variant="quiet"
            className="!justify-start font-normal !text-ink"
            onPress={() => onChange({ [name]: "", [from]: "", [to]: "", ...preset })}
          >
            {label}
          </Button>
        ))}
        <div className="mt-1 flex flex-col gap-2 border-t p-2">
          {Object.entries({ From: from, To: to }).map(([label, param]) => (
            <Labelled key={param} label={label}>
              {(control) => (
                <input
                  {...control}
                  type="date"
                  className="input"
                  defaultValue={resolveDay(params[param] ?? "", today)}
                  onChange={({ target: { value } }) =>
                    (!value || isDay(value)) && onChange({ [name]: "", [param]: value })
                  }
                />
              )}
            </Labelled>
          ))}
        </div>
      </div>
    );
  }

  function Summary({ params }: Pick<FilterProps, "params">): string {
    const today = useToday();
    if (params[name] === none) return "No date";
    return Object.entries({ [name]: "", [from]: "from ", [to]: "until " })
      .flatMap(([param, word]) => {
        const value = resolveDay(params[param] ?? "", today);
        return isDay(value) ? [word + relativeDay(value, today)] : [];
      })
      .join(" ");
  }

  return { params: [name, from, to], Editor, Summary, resolve: resolveDay };
}

interface DayOptions<Item> extends FieldOptions {
  /** The API must declare the filter. */
  isFilterable?: boolean;
  /** Whether a day in the past means that this record is late. */
  isDeadline?: (record: Item) => boolean;
}

export function day<Item>(label: string, { isFilterable, isDeadline, ...options }: DayOptions<Item> = {}): FieldKind {
  return (name) => {
    const dayIn = (record: object): Day => String(fieldOf(record, name) ?? "");

    function Display({ record }: { record: object }): ReactElement {
      const today = useToday();
      const value = dayIn(record);
      const isLate = value < today && isDeadline?.(record as Item);
      return (
        <time
          dateTime={value}
          title={formatDay(value, { dateStyle: "full" })}
          className={isLate ? "truncate font-medium text-danger" : "truncate"}
        >
          {relativeDay(value, today)}
          {isLate && <span className="font-normal text-xs"> · late</span>}
        </time>
      );
    }

    function Picker({ record, onPick }: PickerProps): ReactElement {
      const { today, week_start } = useMe().workspace;
      return (
        <Suspense
          fallback={
            <div className="flex h-72 w-60">
              <Spinner />
            </div>
          }
        >
          <DayCalendar
            label={label}
            value={dayIn(record) || null}
            today={today}
            isRequired={options.isRequired}
            weekStart={week_start}
            onPick={(picked) => onPick({ [name]: picked })}
          />
        </Suspense>
      );
    }

    const toText = (record: object): string => dayIn(record) && formatDay(dayIn(record));
    return {
      name,
      label,
      width: 128,
      toText,
      Display,
      Picker,
      filtering: isFilterable ? dayFiltering(name) : undefined,
      ...options,
    };
  };
}
