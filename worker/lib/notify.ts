// From notices to notifications. Who gets one is decided inside the batch, so it costs no trip of its own.
import { type SQL, sql } from "drizzle-orm";
import { entities, entityNames, listHrefOf } from "../../db/model/entities";
import { defaultNotificationSettings, type NotificationCategory } from "../../db/model/notification-kinds";
import { Notification } from "../../db/model/notifications";
import { notificationSettings, notifications } from "../../db/schema/collaboration";
import { users } from "../../db/schema/people";
import type { PersonalMessage } from "../../party/audience";
import type { Notice } from "./changes";
import type { Ctx } from "./context";
import { jsonChunks, type Statement } from "./database";
import { newId } from "./drafts";
import { only } from "./load";
import { storedColumns } from "./rows";
import { userMayRead } from "./subjects";

export type NotificationRow = typeof notifications.$inferSelect;
type ShownFields = Omit<Notification, "href">;

function hrefOf({ related_type, related_id, user_id }: ShownFields): string | null {
  const entity = entityNames.find((name) => name === related_type);
  if (!entity) return null;
  const { href, links } = entities[entity];
  if (related_id) return href(related_id);
  return links.owner_id ? `${listHrefOf(entity)}?owner_id=${user_id}` : null;
}

export function notificationOf(row: ShownFields): Notification {
  return Notification.parse({ ...row, href: hrefOf(row) });
}

export function arrivalOf(row: ShownFields): PersonalMessage {
  return {
    user_id: row.user_id,
    message: { type: "notification", action: "created", id: row.id, notification: notificationOf(row) },
  };
}

/** A condition on `users`: that person has the toggle on. */
export function userWants(toggle: NotificationCategory | "email"): SQL {
  return sql`coalesce(
    (select ${notificationSettings[toggle]} from ${notificationSettings} where ${notificationSettings.user_id} = ${users.id}),
    ${Number(defaultNotificationSettings[toggle])})`;
}

function given(field: string): SQL {
  return sql.raw(`(given.value ->> '${field}')`);
}

function insertNotices(ctx: Ctx, { about, category, type = "info", many }: Notice, chunk: string): Statement {
  const manyTitle = (count: SQL): SQL => sql`format('%,d %s', ${count}, ${many?.title})`;
  const oneOrMany = (field: string, ofMany: SQL): SQL =>
    many ? sql`iif(count(*) = 1, ${given(field)}, ${ofMany})` : given(field);
  const values: Record<string, SQL> = {
    id: given("id"),
    user_id: given("user_id"),
    key: given("key"),
    count: sql`count(*)`,
    title: oneOrMany("title", manyTitle(sql`count(*)`)),
    message: oneOrMany("message", sql`${many?.message}`),
    related_id: oneOrMany("related_id", sql`null`),
    related_type: sql`${about.entity}`,
    type: sql`${type}`,
    category: sql`${category}`,
    is_read: sql`false`,
    awaits_mail: userWants("email"),
    created_at: sql`${ctx.now}`,
    updated_at: sql`${ctx.now}`,
  };
  const cells = storedColumns(notifications).map(({ name }) => values[name] ?? sql`null`);
  const insert = ctx.db.insert(notifications).select(sql`
    select ${sql.join(cells, sql`, `)} from json_each(${chunk}) as given cross join ${users}
    where ${users.id} = ${given("user_id")} and ${users.status} = 'active' and ${userWants(category)}
      and (${given("related_id")} is null or ${userMayRead(about.entity, given("client_id"), given("related_id"))})
    group by ${users.id}, ${given("key")} `);
  if (!many) return insert.onConflictDoNothing().returning();
  const count = sql`${notifications.count} + excluded.count`;
  return insert
    .onConflictDoUpdate({
      target: [notifications.user_id, notifications.key],
      set: {
        count,
        title: manyTitle(count),
        message: many.message,
        related_id: null,
        is_read: false,
        deleted_at: null,
      },
    })
    .returning();
}

/** Each statement answers with the `NotificationRow`s that it wrote. */
export function noticeStatements(ctx: Ctx, notices: Notice[]): Statement[] {
  const kinds = Map.groupBy(notices, ({ about, category, type, many }) =>
    JSON.stringify([about.entity, category, type, many]),
  );
  return [...kinds.values()].flatMap((alike) => {
    const rows = alike.map(({ user_id, key, title, message, about }) => ({
      id: newId(),
      user_id,
      key,
      title,
      message,
      related_id: about.id,
      client_id: about.client_id,
    }));
    return jsonChunks(rows).map((chunk) => insertNotices(ctx, only(alike), chunk));
  });
}
