import { eq, getTableColumns, sql } from "drizzle-orm";
import { notifications } from "../../db/schema/collaboration";
import { users } from "../../db/schema/people";
import { answering, type Changes } from "../lib/changes";
import type { Ctx } from "../lib/context";
import { computed, isAmong } from "../lib/database";
import { only } from "../lib/load";
import { type Mail, queueMail } from "../lib/mail";
import { type NotificationRow, notificationOf, userWants } from "../lib/notify";

const notificationsPerTick = 1000;
const shownInMail = 20;

function mailOf({ env }: Ctx, to: string, rows: NotificationRow[]): Mail {
  const inbox = "/notifications";
  const entries = rows
    .slice(0, shownInMail)
    .map(notificationOf)
    .map(({ title, message, href }) => `${title}\n${message}\n${env.SITE_URL}${href ?? inbox}`);
  return {
    to,
    subject: rows.length === 1 ? only(rows).title : `${rows.length} new notifications in Revel`,
    text: [...entries, `See all notifications, or turn these mails off:\n${env.SITE_URL}${inbox}`].join("\n\n"),
  };
}

/** Queues one mail a person with what has come since the last tick, unless they have seen it already. */
export async function mailNotifications(ctx: Ctx): Promise<Changes<null>> {
  // Written out, since SQLite uses a partial index only for a constant.
  const isWaiting = sql`${notifications.awaits_mail} = 1`;
  const address = computed<string | null>(
    "address",
    sql`select ${users.email} from ${users}
      where ${eq(users.id, notifications.user_id)} and ${users.status} = 'active' and ${userWants("email")}`,
  );
  const waiting = await ctx.read(
    ctx.db
      .select({ ...getTableColumns(notifications), address })
      .from(notifications)
      .where(isWaiting)
      .orderBy(notifications.user_id, notifications.sequence)
      .limit(notificationsPerTick),
  );
  if (!waiting.length) return answering(null);

  const unseen = waiting.filter(({ is_read, deleted_at }) => !is_read && !deleted_at);
  const mails = [...Map.groupBy(unseen, (row) => row.address)].flatMap(([to, rows]) =>
    to ? [queueMail(ctx, `notification:${only(rows).id}`, mailOf(ctx, to, rows))] : [],
  );
  const taken = isAmong(
    notifications.id,
    waiting.map(({ id }) => id),
  );
  return answering(null, {
    guards: [
      {
        name: "not_mailed",
        holds: sql`not exists (select 1 from ${notifications} where ${taken} and not ${isWaiting})`,
      },
    ],
    statements: [ctx.db.update(notifications).set({ awaits_mail: false }).where(taken)],
    jobs: await Promise.all(mails),
  });
}
