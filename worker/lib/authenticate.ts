import { eq, type SQL, sql } from "drizzle-orm";
import { decodeJwt, decodeProtectedHeader, importJWK, jwtVerify } from "jose";
import type { Role } from "../../db/model/vocabulary";
import { passwords, sessions, signingKeys, userRoles, users, workspace } from "../../db/schema/people";
import type { BaseCtx, SignedInCtx } from "./context";
import { computed } from "./database";
import { Problem } from "./problems";

export const audience = "authenticated";

/** The highest of a person's `user_roles` rows, and `user` without any. */
export const roleOfUser: SQL = sql`coalesce((
  select role from ${userRoles} where ${userRoles.user_id} = ${users.id}
  order by case role when 'admin' then 0 when 'manager' then 1 else 2 end limit 1), 'user')`;

export const userHasPassword: SQL = sql`exists (select 1 from ${passwords} where ${passwords.user_id} = ${users.id})`;

/** Who is behind a session. It is read anew for each request, so a change of rights holds at once. */
export async function contextOfSession(ctx: BaseCtx, sessionId: string): Promise<SignedInCtx> {
  const [[person], [settings]] = await Promise.all([
    ctx.read(
      ctx.db
        .select({
          id: users.id,
          name: users.name,
          email: users.email,
          status: users.status,
          client_ids: users.client_ids,
          role: computed<Role>("role", roleOfUser),
          has_password: computed<number>("has_password", userHasPassword),
        })
        .from(sessions)
        .innerJoin(users, eq(users.id, sessions.user_id))
        .where(eq(sessions.id, sessionId)),
    ),
    ctx.read(ctx.db.select().from(workspace)),
  ]);
  if (!person || !settings) throw new Problem(401, "session_not_found", "This session has ended. Sign in again.");
  if (person.status === "deactivated") throw new Problem(401, "user_banned", "This account is deactivated.");
  return {
    ...ctx,
    workspace: settings,
    actor: { ...person, has_password: Boolean(person.has_password), session_id: sessionId },
  };
}

function badToken(): Problem {
  return new Problem(401, "bad_jwt", "The access token is not valid, or has expired. Sign in again.");
}

function peek(token: string): { keyId: string; sessionId: string } {
  try {
    return { keyId: String(decodeProtectedHeader(token).kid), sessionId: String(decodeJwt(token).session_id) };
  } catch {
    throw badToken();
  }
}

const publicKeys = new Map<string, CryptoKey | Uint8Array>();

async function verify(ctx: BaseCtx, token: string, keyId: string): Promise<void> {
  const [stored] = await ctx.read(
    ctx.db.select({ jwk: signingKeys.public_jwk }).from(signingKeys).where(eq(signingKeys.id, keyId)),
  );
  if (!stored) throw badToken();
  const key = publicKeys.get(keyId) ?? (await importJWK(stored.jwk, "ES256"));
  publicKeys.set(keyId, key);
  await jwtVerify(token, key, { algorithms: ["ES256"], audience, currentDate: new Date(ctx.now) }).catch(() => {
    throw badToken();
  });
}

export async function authenticate(ctx: BaseCtx, authorization: string | undefined): Promise<SignedInCtx> {
  const token = /^Bearer +(\S+)$/i.exec(authorization ?? "")?.[1];
  if (!token)
    throw new Problem(401, "no_authorization", "Sign in, and send the token as Authorization: Bearer <token>.");
  const { keyId, sessionId } = peek(token);
  // Key and session come in one trip; nothing of the session is used or told unless the signature holds.
  const [signature, session] = await Promise.allSettled([verify(ctx, token, keyId), contextOfSession(ctx, sessionId)]);
  if (signature.status === "rejected") throw signature.reason;
  if (session.status === "rejected") throw session.reason;
  return session.value;
}
