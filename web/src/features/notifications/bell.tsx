import { useQuery } from "@tanstack/react-query";
import { Bell, Settings2 } from "lucide-react";
import { lazy, type ReactElement } from "react";
import { Focusable } from "react-aria-components";
import { Link } from "react-router-dom";
import { notificationSettingsQuery, unreadCountQuery } from "../../data/notifications";
import { buttonClass, IconButton, Tooltip } from "../../ui/button";
import { openDialog } from "../../ui/dialog";
import { formatCount } from "../../ui/format";

const SettingsDialog = lazy(() => import("./settings-dialog"));

const mostOnBadge = 99;

export function NotificationBell(): ReactElement {
  const unread = useQuery(unreadCountQuery).data ?? 0;
  const label = unread ? `Notifications, ${formatCount(unread)} unread` : "Notifications";
  return (
    <Tooltip text={label}>
      <Focusable>
        <Link to="/notifications" aria-label={label} className={`${buttonClass("quiet")} relative w-control`}>
          <Bell />
          {unread > 0 && (
            <span className="absolute bottom-1/2 left-1/2 min-w-3.5 animate-appear rounded-full bg-accent px-1 text-center font-semibold text-[10px] text-on-accent tabular-nums leading-3.5">
              {formatCount(Math.min(unread, mostOnBadge), unread > mostOnBadge)}
            </span>
          )}
        </Link>
      </Focusable>
    </Tooltip>
  );
}

export function openNotificationSettings(): void {
  void openDialog(<SettingsDialog />);
}

export function NotificationSettingsButton(): ReactElement {
  // Keeps the settings loaded, since colleagues' toasts obey them.
  useQuery(notificationSettingsQuery);
  return <IconButton label="Notification settings" icon={Settings2} onPress={openNotificationSettings} />;
}
