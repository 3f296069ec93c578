import { sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Media, OtherChannel, PostContent, Publication } from "../model/posts";
import type { Channel, PostFormat, PostStatus } from "../model/vocabulary";
import { clients } from "./clients";
import { dayKey, listIndexes, recordColumns } from "./columns";
import { contentPlans } from "./content-plans";
import { users } from "./people";

export const posts = sqliteTable(
  "posts",
  {
    ...recordColumns,
    client_id: text()
      .notNull()
      .references(() => clients.id),
    plan_id: text().references(() => contentPlans.id),
    owner_id: text().references(() => users.id),
    status: text().$type<PostStatus>().notNull().default("planned"),
    format: text().$type<PostFormat>().notNull().default("post"),
    theme: text(),
    notes: text().notNull().default(""),
    publish_at: text(),
    channel: text().$type<Channel>().notNull(),
    caption: text().notNull().default(""),
    title: text(),
    other_channels: text({ mode: "json" }).$type<OtherChannel[]>().notNull().default([]),
    media: text({ mode: "json" }).$type<Media[]>().notNull().default([]),
    version: integer().notNull().default(1),
    /** When the client was first asked. */
    approval_requested_at: text(),
    approved_at: text(),
    change_rounds: integer().notNull().default(0),
    published_at: text(),
    publications: text({ mode: "json" }).$type<Publication[]>().notNull().default([]),
    publish_key: dayKey("publish_at"),
    /** The time and the owner of the last reminder. With others, a reminder is due again. */
    reminded_for: text(),
    /** Null unless a reminder is still to be sent. */
    remind_at: text().generatedAlwaysAs(
      sql`iif(status != 'published' and reminded_for is not publish_at || ' ' || coalesce(owner_id, ''), publish_at, null)`,
    ),
  },
  (table) => [
    ...listIndexes("posts", table, [
      [table.publish_key],
      [table.status, table.publish_key],
      [table.client_id, table.publish_key],
      [table.plan_id, table.publish_key],
      [table.owner_id, table.publish_key],
    ]),
    index("posts_to_remind").on(table.remind_at).where(sql`remind_at is not null and deleted_at is null`),
  ],
);

/** What a post said, from its first version to its current one. */
export const postVersions = sqliteTable(
  "post_versions",
  {
    post_id: text()
      .notNull()
      .references(() => posts.id),
    version: integer().notNull(),
    content: text({ mode: "json" }).$type<PostContent>().notNull(),
    user_id: text(),
    created_at: text().notNull(),
    /** Until then, what its writer goes on typing joins it. Null once the post has moved on. */
    open_until: text(),
  },
  (table) => [primaryKey({ columns: [table.post_id, table.version] })],
);
