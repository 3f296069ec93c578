import { and, desc, eq, sql } from "drizzle-orm";
import { type IssuedApiToken, maxApiTokens, type NewApiToken } from "../../db/model/profile";
import { apiTokens } from "../../db/schema/people";
import { accountEvent } from "../lib/audit";
import { apiTokenPrefix } from "../lib/authenticate";
import { answering, type Changes, join } from "../lib/changes";
import type { SignedInCtx } from "../lib/context";
import { newId } from "../lib/drafts";
import { whileSignedIn } from "../lib/members";
import { conflict, notFound } from "../lib/problems";
import { hashToken, randomToken } from "../lib/secrets";

export function listApiTokens(ctx: SignedInCtx): Promise<(typeof apiTokens.$inferSelect)[]> {
  return ctx.read(
    ctx.db
      .select()
      .from(apiTokens)
      .where(eq(apiTokens.user_id, ctx.actor.id))
      .orderBy(desc(apiTokens.created_at), desc(apiTokens.id)),
  );
}

export async function createApiToken(
  ctx: SignedInCtx,
  { name, access }: NewApiToken,
): Promise<Changes<IssuedApiToken>> {
  const token = apiTokenPrefix + randomToken();
  const user_id = ctx.actor.id;
  const row = {
    id: newId(),
    user_id,
    name,
    access,
    hash: await hashToken(token),
    last_four: token.slice(-4),
    created_at: ctx.now,
    last_used_at: null,
  };
  return join(
    answering({ ...row, token }),
    whileSignedIn(ctx),
    accountEvent(ctx, ctx.actor, "api_token_made", { name, access }),
    {
      guards: [
        {
          name: "room_left",
          holds: sql`(select count(*) from ${apiTokens} where ${apiTokens.user_id} = ${user_id}) < ${maxApiTokens}`,
          problem: conflict("too_many_tokens", `You can have at most ${maxApiTokens} API tokens. Revoke one first.`),
        },
      ],
      statements: [ctx.db.insert(apiTokens).values(row)],
    },
  );
}

export async function revokeApiToken(ctx: SignedInCtx, id: string): Promise<Changes<undefined>> {
  const isOwn = and(eq(apiTokens.id, id), eq(apiTokens.user_id, ctx.actor.id));
  const [token] = await ctx.read(ctx.db.select().from(apiTokens).where(isOwn));
  if (!token) throw notFound("API token");
  return join(
    answering(undefined, { statements: [ctx.db.delete(apiTokens).where(isOwn)], disconnect: [id] }),
    accountEvent(ctx, ctx.actor, "api_token_revoked", { name: token.name }),
  );
}
