// The way in for a client, who has a link and no account.
import { and, eq, isNull, sql } from "drizzle-orm";
import { automation } from "../../../db/model/permissions";
import { clients } from "../../../db/schema/clients";
import { workspace } from "../../../db/schema/people";
import { reviewLinks } from "../../../db/schema/reviews";
import type { Guard } from "../../lib/changes";
import type { BaseCtx, Ctx } from "../../lib/context";
import { Problem } from "../../lib/problems";
import { hashToken } from "../../lib/secrets";

export interface OpenLink {
  /** With Automation's rights: whatever is read for the client must be limited to `client`. */
  ctx: Ctx;
  client: Pick<typeof clients.$inferSelect, "id" | "name" | "time_zone" | "owner_id">;
  expires_at: string;
  /** Refuses a write if the link has been revoked since. */
  guard: Guard;
}

function notValid(): Problem {
  const detail = "It may have been replaced, or copied in part. Ask whoever sent it for a new link.";
  return new Problem(404, "link_not_valid", `This link is not valid. ${detail}`);
}

export async function openLink(ctx: BaseCtx, token: string): Promise<OpenLink> {
  const isThisLink = eq(reviewLinks.token_hash, await hashToken(token));
  const { id, name, time_zone, owner_id } = clients;
  const [[link], [settings]] = await Promise.all([
    ctx.read(
      ctx.db
        .select({ id, name, time_zone, owner_id, expires_at: reviewLinks.expires_at })
        .from(reviewLinks)
        .innerJoin(clients, eq(clients.id, reviewLinks.client_id))
        .where(and(isThisLink, isNull(clients.deleted_at))),
    ),
    ctx.read(ctx.db.select().from(workspace)),
  ]);
  if (!link || !settings) throw notValid();
  const { expires_at, ...client } = link;
  if (expires_at <= ctx.now)
    throw new Problem(404, "link_expired", `This link has expired. Ask ${settings.name} for a new link.`);
  return {
    ctx: { ...ctx, actor: automation, workspace: settings },
    client,
    expires_at,
    guard: {
      name: "link_open",
      holds: sql`exists (select 1 from ${reviewLinks} where ${isThisLink})`,
      problem: notValid(),
    },
  };
}
