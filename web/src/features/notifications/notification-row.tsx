import clsx from "clsx";
import { CircleAlert, CircleCheck, Info, type LucideIcon, Mail, MailOpen, Trash, TriangleAlert } from "lucide-react";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import {
  type NotificationType,
  notificationCategories,
  notificationTypes,
} from "../../../../db/model/notification-kinds";
import type { Notification } from "../../../../db/model/notifications";
import { attempt, changeInFeeds, deleteFromFeeds } from "../../data/feeds";
import { request } from "../../data/http";
import { IconButton } from "../../ui/button";
import { TimeAgo } from "../../ui/time-ago";

const marks: Record<NotificationType, [icon: LucideIcon, color: string]> = {
  info: [Info, "text-info"],
  success: [CircleCheck, "text-success"],
  warning: [TriangleAlert, "text-warning"],
  error: [CircleAlert, "text-danger"],
};

function markAs(id: string, is_read: boolean): Promise<void> {
  return attempt(`Failed to mark notification as ${is_read ? "read" : "unread"}`, () =>
    changeInFeeds("notification", [id], { is_read }, () => request("PATCH", `/notifications/${id}`, { is_read })),
  );
}

export function NotificationRow({ notification }: { notification: Notification }): ReactElement {
  const { id, title, message, type, category, is_read, href, created_at } = notification;
  const [Icon, color] = marks[type];
  return (
    <li className={clsx("group relative flex gap-2.5 border-b py-2.5 pr-3 pl-5", href && "hover:bg-subtle")}>
      {!is_read && (
        <span role="img" aria-label="Unread" className="absolute top-[17px] left-2 size-1.5 rounded-full bg-accent" />
      )}
      <Icon
        role="img"
        aria-label={notificationTypes[type]}
        className={clsx("mt-0.5", is_read ? "text-muted" : color)}
      />
      <div className="min-w-0 max-w-3xl grow break-words">
        <p className={is_read ? "text-muted" : "font-semibold"}>
          {href ? (
            <Link to={href} onClick={() => is_read || markAs(id, true)} className="after:absolute after:inset-0">
              {title}
            </Link>
          ) : (
            title
          )}
        </p>
        {message && <p className="whitespace-pre-line text-muted">{message}</p>}
        <p className="mt-0.5 text-muted text-xs">
          {notificationCategories[category]} · <TimeAgo moment={created_at} />
        </p>
      </div>
      <span className="on-hover relative ml-auto flex self-start">
        <IconButton
          label={is_read ? "Mark as unread" : "Mark as read"}
          icon={is_read ? Mail : MailOpen}
          onPress={() => markAs(id, !is_read)}
        />
        <IconButton
          label="Delete notification"
          icon={Trash}
          onPress={() => deleteFromFeeds("notification", "Notification", id)}
        />
      </span>
    </li>
  );
}
