// The team's side of a client's review link: making, renewing and revoking it.
import { and, count, eq, isNull, sql } from "drizzle-orm";
import type { Client } from "../../../db/model/clients";
import { reviewLimits } from "../../../db/model/review-limits";
import type { LiveLink, ReviewLink } from "../../../db/model/reviews";
import { posts } from "../../../db/schema/posts";
import { reviewLinks } from "../../../db/schema/reviews";
import { clients } from "../../clients/clients";
import { answering, type Changes, mapAnswer, type Occurrence, withDetail } from "../../lib/changes";
import { type BaseCtx, type Ctx, type SignedInCtx, secondsFromNow } from "../../lib/context";
import { isAmong } from "../../lib/database";
import { load, only } from "../../lib/load";
import { isMailSetUp } from "../../lib/mail";
import { newPrivateLink, unsealLink } from "../../lib/private-links";
import { insertRows } from "../../lib/rows";

export type StoredLink = typeof reviewLinks.$inferSelect;
type ClientRef = Pick<Client, "id" | "name">;

export function befellClient({ id, name }: ClientRef, action: string, detail?: string): Occurrence {
  return {
    subject: { entity: "client", id, name, client_id: id, project_id: null },
    action,
    changes: withDetail(detail),
  };
}

export function readStoredLinks(ctx: BaseCtx, clientId: string): Promise<StoredLink[]> {
  return ctx.read(ctx.db.select().from(reviewLinks).where(eq(reviewLinks.client_id, clientId)));
}

export async function countWaiting(ctx: BaseCtx, clientId: string): Promise<number> {
  const waits = and(eq(posts.client_id, clientId), eq(posts.status, "awaiting_approval"), isNull(posts.deleted_at));
  return only(await ctx.read(ctx.db.select({ count: count() }).from(posts).where(waits))).count;
}

async function liveUrl(ctx: BaseCtx, link: StoredLink | undefined): Promise<string | null> {
  return link && link.expires_at > ctx.now ? unsealLink(ctx, "review", link) : null;
}

/**
 * Gives each client a link that lasts the full time from now, and answers with them in the clients' order.
 * An expired link stays dead, since it may lie in the mailbox of someone who has left.
 */
export async function ensureLinks(
  ctx: Ctx,
  wanted: readonly ClientRef[],
  stored: readonly StoredLink[],
): Promise<Changes<LiveLink[]>> {
  const expires_at = secondsFromNow(ctx, reviewLimits.linkDays * 86_400);
  const links = await Promise.all(
    wanted.map(async (client) => {
      const old = stored.find(({ client_id }) => client_id === client.id);
      const keptUrl = await liveUrl(ctx, old);
      if (keptUrl) return { client, old, url: keptUrl };
      const fresh = { ...(await newPrivateLink(ctx, "review")), client_id: client.id, expires_at };
      return { client, old, url: fresh.url, fresh };
    }),
  );
  const kept = links.flatMap(({ old, fresh }) => (old && !fresh ? [old.token_hash] : []));
  const replaced = links.flatMap(({ old, fresh }) => (old && fresh ? [old.token_hash] : []));
  const isKept = isAmong(reviewLinks.token_hash, kept);
  return answering(
    links.map(({ url }) => ({ review_url: url, review_expires_at: expires_at })),
    {
      guards: [
        { name: "links_kept", holds: sql`(select count(*) from ${reviewLinks} where ${isKept}) = ${kept.length}` },
      ],
      // If someone else has made one meanwhile, the insert fails and the verb runs again.
      statements: [
        ctx.db.update(reviewLinks).set({ expires_at }).where(isKept),
        ctx.db.delete(reviewLinks).where(isAmong(reviewLinks.token_hash, replaced)),
        ...insertRows(
          ctx,
          reviewLinks,
          links.flatMap(({ fresh }) => fresh ?? []),
        ),
      ],
      occurrences: links.flatMap(({ client, fresh }) => (fresh ? [befellClient(client, "review_link_created")] : [])),
    },
  );
}

export async function renewLink(ctx: Ctx, clientId: string): Promise<Changes<LiveLink>> {
  const [client, stored] = await Promise.all([load(ctx, clients, clientId), readStoredLinks(ctx, clientId)]);
  const changes = mapAnswer(await ensureLinks(ctx, [client], stored), only);
  if (changes.occurrences?.length) return changes;
  return { ...changes, occurrences: [befellClient(client, "review_link_renewed")] };
}

export async function revokeLink(ctx: Ctx, clientId: string): Promise<Changes<undefined>> {
  const [client, [link]] = await Promise.all([load(ctx, clients, clientId), readStoredLinks(ctx, clientId)]);
  if (!link) return answering(undefined);
  return answering(undefined, {
    statements: [ctx.db.delete(reviewLinks).where(eq(reviewLinks.client_id, clientId))],
    occurrences: [befellClient(client, "review_link_revoked")],
  });
}

export async function readLink(ctx: SignedInCtx, clientId: string): Promise<ReviewLink> {
  const [client, [link], waiting_count, is_mail_set_up] = await Promise.all([
    load(ctx, clients, clientId),
    readStoredLinks(ctx, clientId),
    countWaiting(ctx, clientId),
    isMailSetUp(ctx),
  ]);
  return {
    // Whoever has the link can write.
    review_url: ctx.actor.token_access === "read" ? null : await liveUrl(ctx, link),
    review_expires_at: link?.expires_at ?? null,
    waiting_count,
    recipients: client.email ? [client.email] : [],
    is_mail_set_up,
  };
}
