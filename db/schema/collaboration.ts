import { sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { EntityName } from "../model/entities";
import type { Mention } from "../model/mentions";
import {
  type ChangeToasts,
  defaultNotificationSettings as defaults,
  type NotificationCategory,
  type NotificationType,
} from "../model/notification-kinds";
import { users } from "./people";

const person = () =>
  text()
    .notNull()
    .references(() => users.id);
const flag = (byDefault: boolean) => integer({ mode: "boolean" }).notNull().default(byDefault);

/** What a person has made or been sent. It is listed in the order of `sequence`. */
const entryColumns = () => ({
  sequence: integer().primaryKey({ autoIncrement: true }),
  id: text().notNull().unique(),
  user_id: person(),
  created_at: text().notNull(),
  deleted_at: text(),
});

/** No client is kept here: the record says whose it is, wherever it has moved since. */
const recordLink = { entity: text().$type<EntityName>().notNull(), record_id: text().notNull() };

export const comments = sqliteTable(
  "comments",
  {
    ...entryColumns(),
    ...recordLink,
    text: text().notNull(),
    mentions: text({ mode: "json" }).$type<Mention[]>().notNull(),
    edited_at: text(),
  },
  (table) => [index("comments_by_record").on(table.record_id, table.sequence)],
);

export const files = sqliteTable(
  "files",
  {
    ...entryColumns(),
    ...recordLink,
    name: text().notNull(),
    content_type: text().notNull(),
    size: integer().notNull(),
    /** In R2. The server chooses it, so no upload can overwrite another. */
    storage_key: text().notNull(),
    /** A post's image or video. Its versions refer to it, so it is neither listed nor deleted as a file. */
    is_media: flag(false),
    /** Of a small JPEG of it. */
    thumbnail_key: text(),
    thumbnail_size: integer(),
  },
  (table) => [index("files_by_record").on(table.record_id, table.sequence)],
);

export const followers = sqliteTable("followers", { ...recordLink, user_id: text().notNull() }, (table) => [
  primaryKey({ columns: [table.record_id, table.entity, table.user_id] }),
]);

export const notifications = sqliteTable(
  "notifications",
  {
    ...entryColumns(),
    /** Says what it tells of. A deleted row stays, so that the same thing is never told twice. */
    key: text().notNull(),
    /** How many records it stands for. */
    count: integer().notNull().default(1),
    title: text().notNull(),
    message: text().notNull(),
    type: text().$type<NotificationType>().notNull(),
    category: text().$type<NotificationCategory>().notNull(),
    related_id: text(),
    related_type: text(),
    is_read: flag(false),
    awaits_mail: flag(false),
    updated_at: text().notNull(),
  },
  (table) => [
    uniqueIndex("notifications_once").on(table.user_id, table.key),
    index("notifications_by_user").on(table.user_id, table.deleted_at, table.sequence),
    index("notifications_by_user_is_read").on(table.user_id, table.deleted_at, table.is_read, table.sequence),
    index("notifications_awaiting_mail").on(table.user_id, table.sequence).where(sql`awaits_mail = 1`),
  ],
);

/** A person without a row has the defaults. */
export const notificationSettings = sqliteTable("notification_settings", {
  user_id: person().primaryKey(),
  email: flag(defaults.email),
  tasks: flag(defaults.tasks),
  meetings: flag(defaults.meetings),
  team: flag(defaults.team),
  system: flag(defaults.system),
  change_toasts: text().$type<ChangeToasts>().notNull().default(defaults.change_toasts),
  /** The last day for which the person's digest was worked out. */
  digest_day: text(),
});

export const savedViews = sqliteTable(
  "saved_views",
  {
    ...entryColumns(),
    name: text().notNull(),
    path: text().notNull(),
    query: text().notNull().default(""),
    is_shared: flag(false),
    updated_at: text().notNull(),
  },
  (table) => [index("saved_views_by_user").on(table.user_id), index("saved_views_by_is_shared").on(table.is_shared)],
);
