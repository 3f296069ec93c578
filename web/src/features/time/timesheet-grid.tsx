import clsx from "clsx";
import { Clock, Play, Plus } from "lucide-react";
import { type ReactElement, useState } from "react";
import { Link } from "react-router-dom";
import type { Day } from "../../../../db/model/days";
import type { Timesheet, TimesheetRow } from "../../../../db/model/time-entries";
import { narrowestOf } from "../../../../db/model/time-tracking";
import type { timesheetRoutes } from "../../../../worker/time/routes";
import { refresh, untilRefetched } from "../../data/cache";
import { clientOf } from "../../data/http";
import { useMe } from "../../data/me";
import { inTurn } from "../../data/pending";
import { attempt } from "../../kit/action";
import { PickerButton } from "../../kit/fields/picker-button";
import { viewerToday } from "../../kit/fields/schedule";
import { buttonClass, IconButton } from "../../ui/button";
import { formatDay } from "../../ui/format";
import { EmptyState } from "../../ui/states";
import { type NamedPlace, PlacePicker, placeContext, placeKey, placeName } from "./place-picker";
import { startTimer } from "./timer";
import { TimesheetCell } from "./timesheet-cell";
import { formatHours } from "./typed-time";

const timesheetApi = clientOf<typeof timesheetRoutes>("/timesheet");

export const timesheetKey = ["time_entry", "timesheet"];

/** Rows keep their places while the sheet is open, also those that are new or have been emptied. */
function useRows({ rows, days }: Timesheet): [rows: TimesheetRow[], add: (place: NamedPlace) => void] {
  const title = (place: NamedPlace): string => `${place.client_name ?? ""} ${placeContext(place)} ${placeName(place)}`;
  const [kept, setKept] = useState<NamedPlace[]>([]);
  const keys = new Set(kept.map(placeKey));
  const arrived = rows.filter((row) => !keys.has(placeKey(row)));
  if (arrived.length)
    setKept([...kept, ...arrived.sort((a, b) => title(a).localeCompare(title(b), undefined, { numeric: true }))]);
  const none = days.map(() => 0);
  return [
    kept.map(
      (place) =>
        rows.find((row) => placeKey(row) === placeKey(place)) ?? {
          ...place,
          minutes: none,
          billed_minutes: none,
          total: 0,
        },
    ),
    (place) => keys.has(placeKey(place)) || setKept([...kept, place]),
  ];
}

function entriesLink({ member_id, days }: Timesheet, row: NamedPlace): string {
  const place = row.task_id
    ? narrowestOf(row)
    : { task_id: "none", project_id: row.project_id ?? "none", client_id: row.client_id ?? "none" };
  const filters = { member_id, date_from: days[0], date_to: days.at(-1), ...place };
  return `/time/entries?${new URLSearchParams(filters as Record<string, string>)}`;
}

const totalCell = "px-2 text-right font-medium tabular-nums";

/** A week of one person. With `onlyDay`, which suits a phone, it shows that day's column alone. */
export function TimesheetGrid({ sheet, onlyDay }: { sheet: Timesheet; onlyDay?: Day }): ReactElement {
  const { member_id, days } = sheet;
  const isOwn = member_id === useMe().id;
  const [rows, addRow] = useRows(sheet);
  const columns = [...days.entries()].filter(([, day]) => !onlyDay || day === onlyDay);
  const dayCell = (day: Day): string => clsx("px-1", !onlyDay && day === viewerToday() && "bg-accent-soft");

  const save = async (row: NamedPlace, date: Day, minutes: number, expected_minutes: number): Promise<void> => {
    const json = { ...narrowestOf(row), member_id, date, minutes, expected_minutes };
    try {
      await inTurn(() => timesheetApi.cell.$put({ json }));
    } finally {
      await untilRefetched(timesheetKey);
      refresh("time_entry");
    }
  };
  const addButton = (
    <PickerButton
      label="Add a row"
      className={`${buttonClass(rows.length ? "quiet" : "secondary")} px-2`}
      picker={(close) => (
        <PlacePicker
          memberId={member_id}
          onPick={(place) => {
            close();
            addRow(place);
          }}
        />
      )}
    >
      <Plus />
      Add a row
    </PickerButton>
  );
  if (!rows.length) {
    return (
      <EmptyState
        icon={Clock}
        title="No time in this week"
        text="Add a row for a task and type its hours, or start the timer in the top bar."
      >
        {addButton}
      </EmptyState>
    );
  }
  return (
    <>
      <table aria-label="Timesheet" className={clsx("w-full table-fixed", !onlyDay && "min-w-3xl")}>
        <thead className="sticky top-0 z-10 bg-surface text-muted text-xs shadow-[0_1px_var(--color-line)]">
          <tr className="h-8 *:font-medium">
            <th scope="col" className="pl-4 text-left">
              Spent on
            </th>
            {columns.map(([, day]) => (
              <th key={day} scope="col" className={clsx(dayCell(day), "w-22 pr-3 text-right")}>
                {formatDay(day, { weekday: "short" })} {Number(day.slice(8))}
              </th>
            ))}
            <th scope="col" className="w-18 pr-4 text-right">
              Week
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={placeKey(row)} className="group h-9 border-b">
              <th scope="row" className="py-1 pl-4 text-left font-normal">
                <div className="flex items-center gap-1">
                  <Link
                    to={entriesLink(sheet, row)}
                    className="flex min-w-0 grow gap-x-2 hover:[&>span:first-child]:underline max-md:flex-col"
                  >
                    <span className="shrink-0 truncate font-medium md:not-only:max-w-2/3">{placeName(row)}</span>
                    {placeContext(row) && (
                      <span className="truncate text-muted max-md:text-xs">{placeContext(row)}</span>
                    )}
                  </Link>
                  {isOwn && (
                    <IconButton
                      label={`Start a timer for ${placeName(row)}`}
                      icon={Play}
                      className="on-hover"
                      onPress={() => attempt(() => startTimer(row))}
                    />
                  )}
                </div>
              </th>
              {columns.map(([index, day]) => (
                <td key={day} className={dayCell(day)}>
                  <TimesheetCell
                    label={`${placeName(row)} on ${formatDay(day, { weekday: "long" })}`}
                    minutes={row.minutes[index] ?? 0}
                    billedMinutes={row.billed_minutes[index] ?? 0}
                    onSave={(minutes, from) => save(row, day, minutes, from)}
                  />
                </td>
              ))}
              <td className={clsx(totalCell, "pr-4", !row.total && "text-muted")}>{formatHours(row.total)}</td>
            </tr>
          ))}
        </tbody>
        <tfoot className="sticky bottom-0 border-b bg-subtle">
          <tr className="h-9">
            <th scope="row" className="pl-4 text-left font-medium">
              Total
            </th>
            {columns.map(([index, day]) => (
              <td key={day} className={clsx(totalCell, "pr-3", !sheet.minutes[index] && "text-muted")}>
                {formatHours(sheet.minutes[index] ?? 0)}
              </td>
            ))}
            <td className={clsx(totalCell, "pr-4 font-semibold")}>{formatHours(sheet.total)}</td>
          </tr>
        </tfoot>
      </table>
      <div className="flex flex-wrap items-center justify-between gap-x-4 py-1.5 pr-4 pl-2">
        {addButton}
        <p className="pl-2 text-muted text-xs">Type 1:30, 1.5 or 90m.</p>
      </div>
    </>
  );
}
