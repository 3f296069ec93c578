import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { ReviewMessage } from "../model/reviews";
import { clients } from "./clients";
import { privateLinkColumns } from "./columns";
import { posts } from "./posts";

/** The link by which a client reviews its posts. Revoking it deletes the row. */
export const reviewLinks = sqliteTable("review_links", {
  client_id: text()
    .primaryKey()
    .references(() => clients.id),
  ...privateLinkColumns(),
  expires_at: text().notNull(),
});

/** What a client and the team have said to each other about a post. Internal comments are in `comments`. */
export const reviewMessages = sqliteTable(
  "review_messages",
  {
    sequence: integer().primaryKey({ autoIncrement: true }),
    id: text().notNull().unique(),
    post_id: text()
      .notNull()
      .references(() => posts.id),
    client_id: text()
      .notNull()
      .references(() => clients.id),
    version: integer().notNull(),
    kind: text().$type<ReviewMessage["kind"]>().notNull(),
    /** Null for the client. */
    user_id: text(),
    author_name: text().notNull(),
    text: text().notNull(),
    created_at: text().notNull(),
  },
  (table) => [
    index("review_messages_by_post").on(table.post_id, table.sequence),
    index("review_messages_by_client").on(table.client_id, table.created_at),
  ],
);
