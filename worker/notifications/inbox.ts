import { and, count, eq, isNull, type SQL } from "drizzle-orm";
import { z } from "zod";
import { choice, type Page } from "../../db/model/fields";
import { notificationCategories } from "../../db/model/notification-kinds";
import { type NewNotification, Notification } from "../../db/model/notifications";
import { notifications } from "../../db/schema/collaboration";
import type { PersonalMessage } from "../../party/audience";
import { answering, type Changes } from "../lib/changes";
import type { SignedInCtx } from "../lib/context";
import { streamCsv } from "../lib/csv";
import { newId } from "../lib/drafts";
import { arrivalOf, type NotificationRow, notificationOf } from "../lib/notify";
import { forbidden, notFound } from "../lib/problems";
import { idTaken } from "../lib/records";
import { insertRows } from "../lib/rows";
import { newestFirst, Paging } from "../lib/sequence";

const flag = z.enum(["true", "false"]);

export const InboxQuery = Paging.extend({
  category: choice(notificationCategories),
  is_read: flag,
  count: flag.describe("Adds total, the number of all matches."),
  format: z.enum(["json", "csv"]).describe("csv gives every match as a file."),
}).partial();
type InboxQuery = z.infer<typeof InboxQuery>;

function matching({ actor }: SignedInCtx, query: InboxQuery): SQL | undefined {
  return and(
    eq(notifications.user_id, actor.id),
    isNull(notifications.deleted_at),
    query.is_read && eq(notifications.is_read, query.is_read === "true"),
    query.category && eq(notifications.category, query.category),
  );
}

export async function countNotifications(ctx: SignedInCtx, query: InboxQuery): Promise<number> {
  const [row] = await ctx.read(ctx.db.select({ total: count() }).from(notifications).where(matching(ctx, query)));
  return row?.total ?? 0;
}

export async function listNotifications(ctx: SignedInCtx, query: InboxQuery): Promise<Page<Notification>> {
  const page = newestFirst(notifications.sequence, query);
  const where = and(matching(ctx, query), page.where);
  const [rows, total] = await Promise.all([
    ctx.read(ctx.db.select().from(notifications).where(where).orderBy(page.order).limit(page.limit)),
    query.count === "true" ? countNotifications(ctx, query) : undefined,
  ]);
  const { items, next_cursor } = page.of(rows);
  return { items: items.map(notificationOf), next_cursor, total };
}

export function exportNotifications(ctx: SignedInCtx, query: InboxQuery): Promise<Response> {
  return streamCsv({
    name: "notifications",
    fields: Object.keys(Notification.shape),
    readPage: (paging) => listNotifications(ctx, { ...query, count: undefined, cursor: undefined, ...paging }),
  });
}

async function lookUp(ctx: SignedInCtx, id: string): Promise<NotificationRow | undefined> {
  const [row] = await ctx.read(ctx.db.select().from(notifications).where(eq(notifications.id, id)));
  return row;
}

export async function loadNotification(
  ctx: SignedInCtx,
  id: string,
  { withTrash = false } = {},
): Promise<NotificationRow> {
  const row = await lookUp(ctx, id);
  if (row?.user_id !== ctx.actor.id || (row.deleted_at && !withTrash)) throw notFound("notification");
  return row;
}

/** A note to oneself. It was asked for, so no toggle holds it back, and it is not mailed. */
export async function createNotification(
  ctx: SignedInCtx,
  { id = newId(), user_id = ctx.actor.id, related_id = null, related_type = null, ...values }: NewNotification,
): Promise<Changes<Notification>> {
  if (user_id !== ctx.actor.id) throw forbidden("You can create notifications only for yourself.");
  const earlier = await lookUp(ctx, id);
  if (earlier && (earlier.user_id !== user_id || earlier.deleted_at)) throw idTaken();
  if (earlier) return answering(notificationOf(earlier));
  const row = {
    ...values,
    id,
    user_id,
    related_id,
    related_type,
    key: `own:${id}`,
    is_read: false,
    created_at: ctx.now,
    updated_at: ctx.now,
  };
  return answering(notificationOf(row), {
    statements: insertRows(ctx, notifications, [row]),
    messages: [arrivalOf(row)],
  });
}

type Action = "updated" | "deleted" | "restored";

function toOtherTabs({ actor }: SignedInCtx, action: Action, id: string | null): PersonalMessage[] {
  return [{ user_id: actor.id, message: { type: "notification", action, id } }];
}

export async function changeNotification(
  ctx: SignedInCtx,
  id: string,
  action: Action,
  patch: Partial<Pick<NotificationRow, "is_read" | "deleted_at">>,
): Promise<Changes<Notification>> {
  const row = await loadNotification(ctx, id, { withTrash: action !== "updated" });
  const values = { ...patch, updated_at: ctx.now };
  return answering(notificationOf({ ...row, ...values }), {
    statements: [ctx.db.update(notifications).set(values).where(eq(notifications.id, id))],
    messages: toOtherTabs(ctx, action, id),
  });
}

export function markAllRead(ctx: SignedInCtx): Changes<undefined> {
  const unread = matching(ctx, { is_read: "false" });
  return answering(undefined, {
    statements: [ctx.db.update(notifications).set({ is_read: true, updated_at: ctx.now }).where(unread)],
    messages: toOtherTabs(ctx, "updated", null),
  });
}
