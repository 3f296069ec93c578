import { Hono } from "hono";
import { z } from "zod";
import { pageOf } from "../../db/model/fields";
import {
  NewNotification,
  Notification,
  NotificationSettings,
  NotificationSettingsPatch,
} from "../../db/model/notifications";
import type { Area } from "../lib/area";
import { commit } from "../lib/commit";
import type { AppEnv } from "../lib/context";
import { asAutomation } from "../lib/jobs";
import { notificationOf } from "../lib/notify";
import { route } from "../lib/route";
import { writeBatch } from "../lib/write-batch";
import { makeDigests } from "./digest";
import {
  changeNotification,
  countNotifications,
  createNotification,
  exportNotifications,
  InboxQuery,
  listNotifications,
  loadNotification,
  markAllRead,
} from "./inbox";
import { mailNotifications } from "./mail-notifications";
import { changeSettings, readSettings } from "./settings";

const one = { needs: "member", answers: Notification } as const;

const notificationRoutes = new Hono<AppEnv>()
  .get(
    "/",
    route(
      {
        summary: "List one's notifications, newest first",
        needs: "member",
        query: InboxQuery,
        answers: pageOf(Notification),
      },
      (ctx, { query }) => (query.format === "csv" ? exportNotifications(ctx, query) : listNotifications(ctx, query)),
    ),
  )
  .get(
    "/unread-count",
    route(
      { summary: "Count one's unread notifications", needs: "member", answers: z.object({ count: z.int() }) },
      async (ctx) => ({ count: await countNotifications(ctx, { is_read: "false" }) }),
    ),
  )
  .post(
    "/mark-all-read",
    route({ summary: "Mark all one's notifications as read", needs: "member", status: 204 }, (ctx) =>
      commit(ctx, () => markAllRead(ctx)),
    ),
  )
  .post(
    "/",
    route(
      { ...one, summary: "Create a notification for oneself", json: NewNotification, status: 201 },
      (ctx, { json }) => commit(ctx, () => createNotification(ctx, json)),
    ),
  )
  .get(
    "/:id",
    route({ ...one, summary: "Get a notification" }, async (ctx, { id }) =>
      notificationOf(await loadNotification(ctx, id)),
    ),
  )
  .patch(
    "/:id",
    route(
      { ...one, summary: "Mark a notification as read or unread", json: z.strictObject({ is_read: z.boolean() }) },
      (ctx, { id, json }) => commit(ctx, () => changeNotification(ctx, id, "updated", json)),
    ),
  )
  .delete(
    "/:id",
    route({ ...one, summary: "Delete a notification" }, (ctx, { id }) =>
      commit(ctx, () => changeNotification(ctx, id, "deleted", { deleted_at: ctx.now })),
    ),
  )
  .post(
    "/:id/restore",
    route({ ...one, summary: "Restore a notification" }, (ctx, { id }) =>
      commit(ctx, () => changeNotification(ctx, id, "restored", { deleted_at: null })),
    ),
  );

const settings = { needs: "member", answers: NotificationSettings } as const;

const notificationSettingsRoutes = new Hono<AppEnv>()
  .get("/", route({ ...settings, summary: "Get one's notification settings" }, readSettings))
  .patch(
    "/",
    route(
      { ...settings, summary: "Edit one's notification settings", json: NotificationSettingsPatch },
      (ctx, { json }) => commit(ctx, () => changeSettings(ctx, json)),
    ),
  );

export const notificationArea: Area = {
  routes: { "/notifications": notificationRoutes, "/notification-settings": notificationSettingsRoutes },
  // Not `commit`, which would start on the mail at once: the tick runs its due jobs last, within its own limit.
  chores: [makeDigests, mailNotifications].map((verb) =>
    asAutomation(async (ctx) => {
      await writeBatch(ctx, () => verb(ctx));
    }),
  ),
};
