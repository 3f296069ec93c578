import { queryOptions } from "@tanstack/react-query";
import { type ChangeToasts, defaultNotificationSettings } from "../../../db/model/notification-kinds";
import type { NotificationSettings } from "../../../db/model/notifications";
import { queryClient } from "./cache";
import { get } from "./http";

export const unreadCountQuery = queryOptions({
  queryKey: ["notification", "unread"],
  queryFn: async ({ signal }) => (await get<{ count: number }>("/notifications/unread-count", {}, signal)).count,
});

/** No signal tells of a change in another tab, so coming back to this one asks again. */
export const notificationSettingsQuery = queryOptions({
  queryKey: ["notification_settings"],
  queryFn: ({ signal }) => get<NotificationSettings>("/notification-settings", {}, signal),
  refetchOnWindowFocus: "always",
});

export function changeToastsChoice(): ChangeToasts {
  return (queryClient.getQueryData(notificationSettingsQuery.queryKey) ?? defaultNotificationSettings).change_toasts;
}
