import { eq } from "drizzle-orm";
import { defaultNotificationSettings } from "../../db/model/notification-kinds";
import type { NotificationSettings } from "../../db/model/notifications";
import { notificationSettings as table } from "../../db/schema/collaboration";
import type { Changes } from "../lib/changes";
import type { SignedInCtx } from "../lib/context";
import { only } from "../lib/load";

export async function readSettings(ctx: SignedInCtx): Promise<NotificationSettings> {
  const [stored] = await ctx.read(ctx.db.select().from(table).where(eq(table.user_id, ctx.actor.id)));
  return stored ?? defaultNotificationSettings;
}

export function changeSettings(ctx: SignedInCtx, patch: Partial<NotificationSettings>): Changes<NotificationSettings> {
  const values = { ...patch, user_id: ctx.actor.id };
  return {
    answer: {
      query: ctx.db.insert(table).values(values).onConflictDoUpdate({ target: table.user_id, set: values }).returning(),
      decode: (rows) => only(rows as NotificationSettings[]),
    },
  };
}
