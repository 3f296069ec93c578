import { and, eq, ne } from "drizzle-orm";
import { SignJWT } from "jose";
import { sessions, users } from "../../db/schema/people";
import { audience } from "../lib/authenticate";
import { answering, type Changes } from "../lib/changes";
import type { BaseCtx, SignedInCtx } from "../lib/context";
import { newId } from "../lib/drafts";
import { roomOf } from "../lib/signals";
import { authUserOf, readAccount } from "./account";
import { type AuthSession, refused } from "./protocol";
import { readRefreshToken, refreshTokenOf } from "./refresh-tokens";
import { currentSigningKey } from "./signing-keys";

export type Session = typeof sessions.$inferSelect;

const accessTokenSeconds = 3600;
/** Several tabs may refresh at once, and one of them be slow. */
const reuseMs = 10_000;

function unixNow(ctx: BaseCtx): number {
  return Math.floor(Date.parse(ctx.now) / 1000);
}

export function openSession(ctx: BaseCtx, user_id: string, method: string): Changes<Session> {
  const session: Session = {
    id: newId(),
    user_id,
    rotation: 0,
    amr: [{ method, timestamp: unixNow(ctx) }],
    created_at: ctx.now,
    refreshed_at: ctx.now,
  };
  return answering(session, {
    statements: [
      ctx.db.insert(sessions).values(session),
      ctx.db.update(users).set({ last_sign_in_at: ctx.now }).where(eq(users.id, user_id)),
    ],
  });
}

export async function issueTokens(ctx: BaseCtx, session: Session, origin: string): Promise<AuthSession> {
  const [account, signer] = await Promise.all([readAccount(ctx, session.user_id), currentSigningKey(ctx)]);
  const user = authUserOf(account);
  const { role, email, phone, app_metadata, user_metadata, is_anonymous } = user;
  const expires_at = unixNow(ctx) + accessTokenSeconds;
  const access_token = await new SignJWT({
    role,
    email,
    phone,
    app_metadata,
    user_metadata,
    is_anonymous,
    session_id: session.id,
    aal: "aal1",
    amr: session.amr,
  })
    .setProtectedHeader({ alg: "ES256", kid: signer.id, typ: "JWT" })
    .setIssuer(`${origin}/auth/v1`)
    .setSubject(user.id)
    .setAudience(audience)
    .setIssuedAt(unixNow(ctx))
    .setExpirationTime(expires_at)
    .sign(signer.key);
  const refresh_token = await refreshTokenOf(ctx.env, session.id, session.rotation);
  return { access_token, refresh_token, token_type: "bearer", expires_in: accessTokenSeconds, expires_at, user };
}

/**
 * The current token is replaced. Its parent gets the current one, since that answer may have been lost.
 * An older one means that a token has been stolen, and ends the session.
 */
export async function refreshSession(ctx: BaseCtx, token: string): Promise<Session> {
  const notFound = refused("refresh_token_not_found", "Invalid Refresh Token: Refresh Token Not Found");
  const claim = await readRefreshToken(ctx.env, token);
  if (!claim) throw notFound;
  const isSession = eq(sessions.id, claim.sessionId);
  const [, [session]] = await ctx.db.batch([
    ctx.db
      .update(sessions)
      .set({ rotation: claim.rotation + 1, refreshed_at: ctx.now })
      .where(and(isSession, eq(sessions.rotation, claim.rotation))),
    ctx.db.select().from(sessions).where(isSession),
  ]);
  if (!session) throw notFound;
  const isJustRotated = Date.parse(ctx.now) - Date.parse(session.refreshed_at) <= reuseMs;
  if (session.rotation === claim.rotation + 1 || (session.rotation === claim.rotation + 2 && isJustRotated))
    return session;

  await ctx.db.delete(sessions).where(isSession);
  ctx.waitUntil(roomOf(ctx.env).disconnect([session.id]));
  throw refused("refresh_token_already_used", "Invalid Refresh Token: Already Used");
}

export async function signOut(ctx: SignedInCtx, scope: "global" | "local" | "others"): Promise<Changes<undefined>> {
  const { id, session_id } = ctx.actor;
  const which = { global: undefined, local: eq(sessions.id, session_id), others: ne(sessions.id, session_id) }[scope];
  const isEnded = and(eq(sessions.user_id, id), which);
  const ended = await ctx.read(ctx.db.select({ id: sessions.id }).from(sessions).where(isEnded));
  return answering(undefined, {
    statements: [ctx.db.delete(sessions).where(isEnded)],
    disconnect: ended.map((session) => session.id),
  });
}
