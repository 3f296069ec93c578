import { CalendarDays } from "lucide-react";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import type { Activity } from "../../../../db/model/activities";
import type { Day } from "../../../../db/model/days";
import { allDay, momentAt, timed, usualLengthMinutes, type WallClock } from "../../../../db/model/schedules";
import { MonthCalendar } from "../../kit/calendar/month-calendar";
import { onDays, onHours } from "../../kit/calendar/placings";
import { WeekCalendar } from "../../kit/calendar/week-calendar";
import type { Collection } from "../../kit/collection/use-collection";
import { viewerZone } from "../../kit/fields/schedule";
import { CreateButton } from "../../kit/form/open-create";
import type { SpanLook } from "../../kit/timeline/span-bar";
import { formatTime } from "../../ui/format";
import { EmptyState } from "../../ui/states";
import { scheduleFields } from "./activity-fields";
import { ActivityMark, isOverdue } from "./activity-marks";
import { openNewActivity } from "./new-activity";

const [placing, hourPlacing] = [onDays(scheduleFields), onHours(scheduleFields)];
const morningMinutes = 9 * 60;

const look: SpanLook<Activity> = {
  Marks: ActivityMark,
  toneOf: (activity) => (activity.status !== "planned" ? "quiet" : isOverdue(activity) ? "warning" : "plain"),
};

const leadOf = ({ date, starts_at }: Activity): string => (date ? "" : formatTime(starts_at, { isShort: true }));

function addAt(start: WallClock): void {
  openNewActivity({ ...timed(momentAt(start, viewerZone()), usualLengthMinutes) });
}

function addAllDay(day: Day): void {
  openNewActivity({ ...allDay(day, viewerZone()) });
}

interface ActivityCalendarProps {
  of: Collection<"activity">;
  view: "month" | "week" | "agenda";
}

export function ActivityCalendar({ of, view }: ActivityCalendarProps): ReactElement {
  const note = (
    <>
      Times in{" "}
      <Link to="/profile" title="Change your time zone" className="underline underline-offset-2">
        {viewerZone().replaceAll("_", " ")}
      </Link>
    </>
  );
  const shared = { of, placing, note, sort: "starts_at", ...look };
  if (view === "week") return <WeekCalendar {...shared} hourPlacing={hourPlacing} onAdd={addAllDay} onAddAt={addAt} />;
  return (
    <MonthCalendar
      {...shared}
      isAgenda={view === "agenda"}
      leadOf={leadOf}
      onAdd={(day) => addAt({ day, minutes: morningMinutes })}
      empty={
        <EmptyState icon={CalendarDays} title="Nothing in this month" text="Plan a call, a meeting or a follow-up.">
          <CreateButton entity="activity" label="Add an activity" isMain={false} onPress={openNewActivity} />
        </EmptyState>
      }
    />
  );
}
