import { useQuery } from "@tanstack/react-query";
import { BellOff } from "lucide-react";
import type { ReactNode } from "react";
import type { Activity } from "../../../../db/model/activities";
import { formatDuration } from "../../../../db/model/duration";
import type { NotificationSettings } from "../../../../db/model/notifications";
import { minutesPerDay } from "../../../../db/model/schedules";
import { queryClient } from "../../data/cache";
import { none } from "../../data/groups";
import { request } from "../../data/http";
import { notificationSettingsQuery } from "../../data/notifications";
import { ActionButton } from "../../kit/action";
import type { FieldKind } from "../../kit/fields/field";
import { counted } from "../../ui/format";
import { ChoiceList } from "../../ui/option-list";
import { notify } from "../../ui/toast";

const noneLabel = "No reminder";
const wholeDays = [1, 2, 7].map((days) => days * minutesPerDay);
const offered = { timed: [0, 5, 15, 30, 60, 120, ...wholeDays], allDay: [0, ...wholeDays] };

/** An all-day activity's reminder counts from 09:00. */
function toText({ reminder_minutes: minutes, date }: Partial<Activity>): string {
  if (typeof minutes !== "number") return "";
  if (!minutes) return date ? "That morning" : "At the start";
  if (minutes % minutesPerDay === 0) return `${counted(minutes / minutesPerDay, "day")} before`;
  return `${formatDuration(minutes)} before${date ? " 09:00" : ""}`;
}

export const reminder: FieldKind = (name) => ({
  name,
  label: "Reminder",
  noneLabel,
  toText,
  Picker: ({ record, onPick }) => {
    const { date, reminder_minutes: current }: Partial<Activity> = record;
    const options = offered[date ? "allDay" : "timed"].map((reminder_minutes) => ({
      id: String(reminder_minutes),
      label: toText({ date, reminder_minutes }),
    }));
    return (
      <ChoiceList
        label="Reminder"
        options={[{ id: none, label: noneLabel }, ...options]}
        selected={[String(current ?? none)]}
        onPick={({ id }) => onPick({ [name]: id === none ? null : Number(id) })}
      />
    );
  },
});

async function switchOn(): Promise<void> {
  const saved = await request<NotificationSettings>("PATCH", "/notification-settings", { meetings: true });
  queryClient.setQueryData(notificationSettingsQuery.queryKey, saved);
  notify.success("Meeting notifications are on");
}

/** The toggle is off for a new account, and a reminder would go nowhere without a word. */
export function RemindersOffNotice(): ReactNode {
  const { data: settings } = useQuery(notificationSettingsQuery);
  return (
    settings?.meetings === false && (
      <div className="flex items-center gap-2 rounded-md bg-subtle py-1.5 pr-1.5 pl-2">
        <BellOff className="text-warning" />
        <p className="grow text-xs">Your “Meetings” notifications are off, so you will get no reminder.</p>
        <ActionButton action={switchOn}>Switch on</ActionButton>
      </div>
    )
  );
}
