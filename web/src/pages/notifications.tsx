import { useQuery } from "@tanstack/react-query";
import { Bell, CheckCheck, Download, ListFilter, NotebookPen } from "lucide-react";
import { lazy, type ReactElement, type ReactNode, useEffect } from "react";
import { notificationCategories } from "../../../db/model/notification-kinds";
import type { Notification } from "../../../db/model/notifications";
import { valuesOf } from "../../../db/model/vocabulary";
import { download } from "../data/download";
import { attempt, changeInFeeds, type Feed, useFeed } from "../data/feeds";
import { messageOf, request } from "../data/http";
import { unreadCountQuery } from "../data/notifications";
import { NotificationRow } from "../features/notifications/notification-row";
import { MoreLoader } from "../kit/collection/parts";
import { Page, PageBody } from "../kit/page";
import { useUrlParams } from "../kit/url-state";
import { useViewTabs } from "../kit/view-tabs";
import { Button, IconButton } from "../ui/button";
import { openDialog } from "../ui/dialog";
import { Menu, MenuGroup, MenuItem } from "../ui/menu";
import { EmptyState, ErrorState, SkeletonRows } from "../ui/states";
import { notify } from "../ui/toast";

const NoteDialog = lazy(() => import("../features/notifications/note-dialog"));

const views = { all: { label: "All" }, unread: { label: "Unread" } };
const loadFailure = "Failed to fetch notifications";

function markAllRead(shown: readonly Notification[]): Promise<void> {
  return attempt("Failed to mark all notifications as read", async () => {
    const ids = shown.map(({ id }) => id);
    await changeInFeeds("notification", ids, { is_read: true }, () => request("POST", "/notifications/mark-all-read"));
    notify.success("All notifications marked as read");
  });
}

function Inbox({ of, empty }: { of: Feed<Notification>; empty: ReactNode }): ReactNode {
  const { data, error } = of;
  useEffect(() => {
    if (error) notify.error(loadFailure, { description: messageOf(error) });
  }, [error]);
  if (!data) return error ? <ErrorState title={loadFailure} error={error} onRetry={of.retry} /> : <SkeletonRows />;
  if (!data.length && !of.hasMore) return empty;
  return (
    <PageBody>
      <ul aria-label="Notifications">
        {data.map((notification) => (
          <NotificationRow key={notification.id} notification={notification} />
        ))}
      </ul>
      {of.hasMore && <MoreLoader loadedCount={data.length} onSeen={of.loadMore} />}
    </PageBody>
  );
}

export function NotificationsPage(): ReactElement {
  const { view, tabs } = useViewTabs(views, "all");
  const [url, setUrl] = useUrlParams();
  const category = valuesOf(notificationCategories).find((name) => name === url.get("category"));
  const filters = { category, is_read: view === "unread" ? "false" : undefined };
  const inbox = useFeed<Notification>("notification", "/notifications", { ...filters, limit: "50" });
  const hasUnread = useQuery(unreadCountQuery).data !== 0;

  const empty = category ? (
    <EmptyState icon={Bell} title="No notifications match">
      <Button onPress={() => setUrl({ category: undefined, view: undefined })}>Clear filters</Button>
    </EmptyState>
  ) : (
    <EmptyState
      icon={Bell}
      title={view === "unread" ? "You are all caught up" : "No notifications"}
      text="Assignments, mentions, comments on what you follow and your daily digest arrive here."
    />
  );
  const markAll = (
    <Button icon={CheckCheck} isDisabled={!hasUnread} onPress={() => markAllRead(inbox.data ?? [])}>
      Mark all as read
    </Button>
  );
  return (
    <Page title="Notifications" actions={markAll}>
      <div className="flex items-center gap-1.5 border-b px-3 py-1.5">
        {tabs}
        <Menu
          placement="bottom start"
          trigger={
            <Button variant="quiet" icon={ListFilter}>
              {category ? notificationCategories[category] : "Category"}
            </Button>
          }
        >
          <MenuGroup title="Category" selected={category ?? "any"}>
            <MenuItem id="any" onAction={() => setUrl({ category: undefined })}>
              Any
            </MenuItem>
            {valuesOf(notificationCategories).map((name) => (
              <MenuItem key={name} id={name} onAction={() => setUrl({ category: name })}>
                {notificationCategories[name]}
              </MenuItem>
            ))}
          </MenuGroup>
        </Menu>
        <div className="ml-auto flex gap-0.5">
          <IconButton label="Note to self" icon={NotebookPen} onPress={() => openDialog(<NoteDialog />)} />
          <IconButton
            label="Export as CSV"
            icon={Download}
            onPress={() => download("/notifications", { ...filters, format: "csv" }, "notifications.csv")}
          />
        </div>
      </div>
      <Inbox of={inbox} empty={empty} />
    </Page>
  );
}
