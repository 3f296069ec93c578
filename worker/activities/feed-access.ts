// The private address of a person's calendar feed. Only its hash is stored.
import { and, eq, isNull, lt, or, sql } from "drizzle-orm";
import type { CalendarFeed, IssuedCalendarFeed } from "../../db/model/activities";
import type { Role } from "../../db/model/vocabulary";
import { calendarFeeds as feeds } from "../../db/schema/activities";
import { users, workspace } from "../../db/schema/people";
import { accountEvent } from "../lib/audit";
import { roleOfUser } from "../lib/authenticate";
import { answering, type Changes, join } from "../lib/changes";
import { type BaseCtx, type Ctx, ownOrigin, type SignedInCtx, secondsFromNow } from "../lib/context";
import { computed } from "../lib/database";
import { whileSignedIn } from "../lib/members";
import { notFound } from "../lib/problems";
import { hashToken, randomToken } from "../lib/secrets";

export const feedsPath = "/calendar-feeds";

export async function feedOf(ctx: SignedInCtx): Promise<CalendarFeed> {
  const [feed] = await ctx.read(ctx.db.select().from(feeds).where(eq(feeds.user_id, ctx.actor.id)));
  return feed ?? { created_at: null, last_used_at: null };
}

/** The address before it stops working. */
export async function issueFeed(ctx: SignedInCtx): Promise<Changes<IssuedCalendarFeed>> {
  const token = randomToken();
  const feed = { user_id: ctx.actor.id, hash: await hashToken(token), created_at: ctx.now, last_used_at: null };
  const store = ctx.db.insert(feeds).values(feed).onConflictDoUpdate({ target: feeds.user_id, set: feed });
  return join(
    answering({ ...feed, url: `${ownOrigin(ctx)}/api/v1${feedsPath}/${token}.ics` }, { statements: [store] }),
    whileSignedIn(ctx),
    accountEvent(ctx, ctx.actor, "calendar_feed_made"),
  );
}

export async function revokeFeed(ctx: SignedInCtx): Promise<Changes<undefined>> {
  const { created_at } = await feedOf(ctx);
  return join(
    answering(undefined, { statements: [ctx.db.delete(feeds).where(eq(feeds.user_id, ctx.actor.id))] }),
    created_at ? accountEvent(ctx, ctx.actor, "calendar_feed_revoked") : {},
  );
}

export type FeedCtx = Ctx & { actor: { id: string } };

/** The feed's owner, with the rights that they have now. */
export async function contextOfFeed(ctx: BaseCtx, token: string): Promise<FeedCtx> {
  const isFeed = eq(feeds.hash, await hashToken(token));
  const isStale = or(isNull(feeds.last_used_at), lt(feeds.last_used_at, secondsFromNow(ctx, -60)));
  const [[actor], [settings]] = await Promise.all([
    ctx.read(
      ctx.db
        .select({ id: users.id, client_ids: users.client_ids, role: computed<Role>("role", roleOfUser) })
        .from(users)
        .where(and(eq(users.id, sql`(select user_id from ${feeds} where ${isFeed})`), eq(users.status, "active"))),
    ),
    ctx.read(ctx.db.select().from(workspace)),
    ctx.read(ctx.db.update(feeds).set({ last_used_at: ctx.now }).where(and(isFeed, isStale))),
  ]);
  if (!actor || !settings) throw notFound("calendar feed");
  return { ...ctx, actor, workspace: settings };
}
