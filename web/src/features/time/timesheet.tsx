import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { ChevronDown } from "lucide-react";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { startOfWeek } from "../../../../db/model/calendar";
import { addDays, type Day } from "../../../../db/model/days";
import { may } from "../../../../db/model/permissions";
import type { Timesheet } from "../../../../db/model/time-entries";
import { weekLabel } from "../../../../db/model/time-tracking";
import { get } from "../../data/http";
import { useMe } from "../../data/me";
import { useRecord } from "../../data/records";
import { PickerButton } from "../../kit/fields/picker-button";
import { RecordOptions } from "../../kit/fields/relation";
import { viewerToday } from "../../kit/fields/schedule";
import { CreateButton } from "../../kit/form/open-create";
import { Page } from "../../kit/page";
import { PeriodBar, useShownDay } from "../../kit/timeline/period-bar";
import { searchWith, useUrlParams } from "../../kit/url-state";
import { buttonClass } from "../../ui/button";
import { formatDay } from "../../ui/format";
import { useIsPhone } from "../../ui/hooks";
import { Avatar } from "../../ui/marks";
import { ErrorState, SkeletonRows } from "../../ui/states";
import { openLogTime } from "./log-time";
import { TimesheetGrid, timesheetKey } from "./timesheet-grid";
import { formatHours } from "./typed-time";

function PersonButton({ id, name }: { id: string; name: string }): ReactElement {
  const [, setUrl] = useUrlParams();
  return (
    <PickerButton
      label="Person"
      aria-label={`Person: ${name}`}
      className={`${buttonClass()} max-w-48 px-2`}
      picker={(close) => (
        <RecordOptions
          entity="member"
          selected={[id]}
          onPick={(person) => {
            close();
            setUrl({ member_id: person.id });
          }}
        />
      )}
    >
      <Avatar name={name} />
      <span className="truncate max-md:hidden">{name}</span>
      <ChevronDown className="text-muted" />
    </PickerButton>
  );
}

function DayTabs({ sheet, shown }: { sheet: Timesheet; shown: Day }): ReactElement {
  return (
    <nav aria-label="Days" className="grid grid-cols-7 gap-0.5 border-b p-1">
      {sheet.days.map((day, index) => (
        <Link
          key={day}
          replace
          to={{ search: searchWith({ date: day }) }}
          aria-current={day === shown ? "date" : undefined}
          className={clsx(
            "flex min-h-11 flex-col items-center justify-center rounded-md",
            day === shown && "bg-accent-soft text-accent",
          )}
        >
          <span className="font-medium">{formatDay(day, { weekday: "short" })}</span>
          <span className="text-muted text-xs tabular-nums">{formatHours(sheet.minutes[index] ?? 0)}</span>
        </Link>
      ))}
    </nav>
  );
}

export function TimesheetScreen(): ReactElement {
  const me = useMe();
  const isPhone = useIsPhone();
  const [url] = useUrlParams();
  const choosesPerson = may(me, "others_time.manage");
  const member_id = (choosesPerson && url.get("member_id")) || me.id;
  const member_name = useRecord("member", member_id).data?.name ?? "";
  const date = useShownDay(viewerToday());
  const first = startOfWeek(date, me.workspace.week_start);
  const {
    data: sheet,
    error,
    refetch,
  } = useQuery({
    queryKey: [...timesheetKey, member_id, first],
    queryFn: ({ signal }) => get<Timesheet>("/timesheet", { member_id, date: first }, signal),
  });
  const span = [first, addDays(first, 6)].map((day) => formatDay(day, { month: "short", day: "numeric" })).join(" – ");
  const placeholder = error ? (
    <ErrorState title="Failed to load the timesheet" error={error} onRetry={refetch} />
  ) : (
    <SkeletonRows />
  );
  return (
    <Page
      title="Timesheet"
      actions={
        <>
          {choosesPerson && <PersonButton id={member_id} name={member_name} />}
          <CreateButton
            entity="time_entry"
            label="Log time"
            onPress={() => openLogTime({ date, member_id, member_name })}
          />
        </>
      }
    >
      <PeriodBar title={`${weekLabel(first)} · ${span}`} unit="week" dayAfter={(steps) => addDays(date, 7 * steps)} />
      {sheet && isPhone && <DayTabs sheet={sheet} shown={date} />}
      <div className="relative flex min-h-0 grow basis-0 scroll-py-10 flex-col overflow-auto">
        {sheet ? (
          <TimesheetGrid key={member_id + first} sheet={sheet} onlyDay={isPhone ? date : undefined} />
        ) : (
          placeholder
        )}
      </div>
    </Page>
  );
}
