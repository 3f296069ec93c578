import { and, eq, ne, sql } from "drizzle-orm";
import { SignJWT } from "jose";
import type { Member } from "../../db/model/people";
import { sessions, users } from "../../db/schema/people";
import { audience } from "../lib/access-tokens";
import { accountEvent } from "../lib/audit";
import { sessionEnded } from "../lib/authenticate";
import { answering, type Changes, join } from "../lib/changes";
import { commit } from "../lib/commit";
import { type BaseCtx, type Ctx, ownOrigin, type SignedInCtx } from "../lib/context";
import { newId } from "../lib/drafts";
import { endSessionsWhere } from "../lib/members";
import type { Problem } from "../lib/problems";
import { findAccount, readAuthUser } from "./account";
import { readGate } from "./gate";
import { type AuthSession, refused } from "./protocol";
import { readRefreshToken, refreshTokenOf } from "./refresh-tokens";
import { currentSigningKey } from "./signing-keys";

export type Session = typeof sessions.$inferSelect;

const accessTokenSeconds = 3600;
/** Several tabs may refresh at once, and one of them be slow. */
const reuseMs = 10_000;

function banned(): Problem {
  return refused("user_banned", "This account is deactivated.");
}

export function unixNow(ctx: BaseCtx): number {
  return Math.floor(Date.parse(ctx.now) / 1000);
}

export function openSession(
  ctx: Ctx,
  member: Pick<Member, "id" | "name" | "status">,
  method: string,
): Changes<Session> {
  if (member.status === "deactivated") throw banned();
  const user_id = member.id;
  const session: Session = {
    id: newId(),
    user_id,
    rotation: 0,
    aal: "aal1",
    user_agent: ctx.visitor?.user_agent ?? null,
    ip_address: ctx.visitor?.ip_address ?? null,
    amr: [{ method, timestamp: unixNow(ctx) }],
    created_at: ctx.now,
    refreshed_at: ctx.now,
  };
  const holds = sql`not exists (select 1 from ${users} where ${users.id} = ${user_id} and ${users.status} = 'deactivated')`;
  const opened = answering(session, {
    guards: [{ name: "not_deactivated", holds, problem: banned() }],
    statements: [
      ctx.db.insert(sessions).values(session),
      ctx.db.update(users).set({ last_sign_in_at: ctx.now }).where(eq(users.id, user_id)),
    ],
  });
  return join(opened, accountEvent(ctx, member, "signed_in", { method }));
}

export async function readSession(ctx: BaseCtx, id: string): Promise<Session> {
  const [session] = await ctx.read(ctx.db.select().from(sessions).where(eq(sessions.id, id)));
  if (!session) throw sessionEnded();
  return session;
}

/** Marks the caller's session as having passed a second factor, and ends those that have not. */
export async function raiseSession(ctx: SignedInCtx, method: string): Promise<Changes<Session>> {
  const [before, ended] = await Promise.all([
    readSession(ctx, ctx.actor.session_id),
    endSessionsWhere(ctx, and(ne(sessions.id, ctx.actor.session_id), eq(sessions.aal, "aal1"))),
  ]);
  const raised = {
    aal: "aal2" as const,
    amr: [{ method, timestamp: unixNow(ctx) }, ...before.amr.filter((earlier) => earlier.method !== method)],
    // Out of the reach of `refreshSession`, so that no earlier refresh token gets the raised session.
    rotation: before.rotation + 3,
    refreshed_at: ctx.now,
  };
  const isSession = eq(sessions.id, before.id);
  const holds = sql`exists (select 1 from ${sessions} where ${isSession} and ${sessions.rotation} = ${before.rotation})`;
  return join(
    answering({ ...before, ...raised }),
    { guards: [{ name: "same_rotation", holds }], statements: [ctx.db.update(sessions).set(raised).where(isSession)] },
    ended,
  );
}

export async function issueTokens(ctx: BaseCtx, session: Session): Promise<AuthSession> {
  const [user, signer] = await Promise.all([readAuthUser(ctx, session.user_id), currentSigningKey(ctx)]);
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
    aal: session.aal,
    amr: session.amr,
  })
    .setProtectedHeader({ alg: "ES256", kid: signer.id, typ: "JWT" })
    .setIssuer(`${ownOrigin(ctx)}/auth/v1`)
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

  const [gate, account] = await Promise.all([readGate(ctx), findAccount(ctx, eq(users.id, session.user_id))]);
  const ending = answering(null, { statements: [ctx.db.delete(sessions).where(isSession)], disconnect: [session.id] });
  await commit(gate, () => join(ending, account ? accountEvent(gate, account, "refresh_token_reused") : {}));
  throw refused("refresh_token_already_used", "Invalid Refresh Token: Already Used");
}

export async function signOut(ctx: SignedInCtx, scope: "global" | "local" | "others"): Promise<Changes<undefined>> {
  const { session_id, mfa_step } = ctx.actor;
  // The password alone must not be enough to throw out the sessions that have passed the second factor.
  const reach = mfa_step === "verify" ? eq(sessions.aal, "aal1") : undefined;
  const which = { global: undefined, local: eq(sessions.id, session_id), others: ne(sessions.id, session_id) }[scope];
  return join(
    answering(undefined),
    await endSessionsWhere(ctx, and(which, reach)),
    accountEvent(ctx, ctx.actor, "signed_out", { scope }),
  );
}
