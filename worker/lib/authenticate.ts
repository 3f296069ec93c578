import { and, eq, getTableColumns, isNull, lt, or, type SQL, sql } from "drizzle-orm";
import type { Actor } from "../../db/model/permissions";
import type { Role } from "../../db/model/vocabulary";
import { apiTokens, factors, passwords, sessions, userRoles, users, workspace } from "../../db/schema/people";
import { peek, verify } from "./access-tokens";
import { compile } from "./compiled";
import { type BaseCtx, type Person, type SignedInCtx, secondsFromNow } from "./context";
import { computed } from "./database";
import { Problem } from "./problems";
import { hashToken } from "./secrets";

export const apiTokenPrefix = "revel_";

/** The highest of a person's `user_roles` rows, and `user` without any. */
export const roleOfUser: SQL = sql`coalesce((
  select role from ${userRoles} where ${userRoles.user_id} = ${users.id}
  order by case role when 'admin' then 0 when 'manager' then 1 else 2 end limit 1), 'user')`;

export const userHasPassword: SQL = sql`exists (select 1 from ${passwords} where ${passwords.user_id} = ${users.id})`;

export const userHasFactor: SQL = sql`exists (
  select 1 from ${factors} where ${factors.user_id} = ${users.id} and ${factors.status} = 'verified')`;

/** For work that goes on in a member's name after their request. */
export async function actorOf(ctx: BaseCtx, id: string): Promise<Actor> {
  const [actor] = await ctx.read(
    ctx.db
      .select({ id: users.id, client_ids: users.client_ids, role: computed<Role>("role", roleOfUser) })
      .from(users)
      .where(and(eq(users.id, id), eq(users.status, "active"))),
  );
  if (!actor) throw new Problem(403, "user_banned", "The account that started this is deactivated.");
  return actor;
}

export function sessionEnded(): Problem {
  return new Problem(401, "session_not_found", "This session has ended. Sign in again.");
}

/** Steps through the index from one zone to the next, so the number of clients does not matter. */
const clientZones = sql`with recursive zones(name) as (
    select min(time_zone) from clients
    union all select (select min(time_zone) from clients where time_zone > zones.name) from zones where name is not null)
  select group_concat(name, ' ') from zones`;

const selectPerson = compile(
  {
    id: users.id,
    name: users.name,
    email: users.email,
    status: users.status,
    client_ids: users.client_ids,
    time_zone: users.time_zone,
    time_off: users.time_off,
    picture_id: users.picture_id,
    role: computed<Role>("role", roleOfUser),
    has_password: computed<number>("has_password", userHasPassword),
    has_factor: computed<number>("has_factor", userHasFactor),
    client_zones: computed<string | null>("client_zones", clientZones),
  },
  users,
  sql`where ${users.id} = `,
);
const selectWorkspace = compile(getTableColumns(workspace), workspace);
const selectSession = compile({ aal: sessions.aal }, sessions, sql`where ${sessions.id} = ${sql.placeholder("id")}`);

interface Credential extends Pick<Person, "session_id" | "token_access"> {
  hasPassedMfa: boolean;
}

/** The person is read anew for each request, so a change of rights holds at once. All reads share one trip. */
async function contextOf(
  ctx: BaseCtx,
  userId: SQL,
  reading: Promise<Credential | undefined>,
  missing: () => Problem,
): Promise<SignedInCtx> {
  const [credential, [found], [settings]] = await Promise.all([
    reading,
    ctx.read(selectPerson(ctx, { tail: userId })),
    ctx.read(selectWorkspace(ctx)),
  ]);
  if (!credential || !found || !settings) throw missing();
  const { has_factor, client_zones, ...person } = found;
  if (person.status === "deactivated") throw new Problem(401, "user_banned", "This account is deactivated.");
  const { hasPassedMfa, ...held } = credential;
  const mustEnroll = !has_factor && settings.require_mfa && person.status === "active";
  const mfa_step = has_factor && !hasPassedMfa ? "verify" : mustEnroll ? "enroll" : null;
  return {
    ...ctx,
    workspace: settings,
    clientZones: client_zones?.split(" "),
    actor: { ...person, ...held, has_password: Boolean(person.has_password), mfa_step },
  };
}

/** An access token from before the second factor stays below it, even once its session has passed. */
export function contextOfSession(ctx: BaseCtx, sessionId: string, claimsMfa = true): Promise<SignedInCtx> {
  return contextOf(
    ctx,
    sql`(select ${sessions.user_id} from ${sessions} where ${sessions.id} = ${sessionId})`,
    ctx
      .read(selectSession(ctx, { values: { id: sessionId } }))
      .then(
        ([row]) => row && { session_id: sessionId, token_access: null, hasPassedMfa: claimsMfa && row.aal === "aal2" },
      ),
    sessionEnded,
  );
}

export async function contextOfApiToken(ctx: BaseCtx, isToken: SQL): Promise<SignedInCtx> {
  const isStale = or(isNull(apiTokens.last_used_at), lt(apiTokens.last_used_at, secondsFromNow(ctx, -60)));
  const [signedIn] = await Promise.all([
    contextOf(
      ctx,
      sql`(select ${apiTokens.user_id} from ${apiTokens} where ${isToken})`,
      ctx
        .read(ctx.db.select({ id: apiTokens.id, access: apiTokens.access }).from(apiTokens).where(isToken))
        .then(([row]) => row && { session_id: row.id, token_access: row.access, hasPassedMfa: true }),
      () => new Problem(401, "bad_api_token", "This API token is not valid, or has been revoked."),
    ),
    // Harmless to repeat, so it can ride with the reads.
    ctx.read(ctx.db.update(apiTokens).set({ last_used_at: ctx.now }).where(and(isToken, isStale))),
  ]);
  return signedIn;
}

/** Refuses whoever is signed in, but may not see the workspace yet. */
export function requireMember({ status, mfa_step }: Person): void {
  if (status !== "active") throw new Problem(403, "pending_approval", "An admin has yet to approve your account.");
  if (mfa_step === "verify") throw new Problem(403, "mfa_required", "Enter the code from your authenticator app.");
  if (mfa_step === "enroll")
    throw new Problem(
      403,
      "mfa_enrollment_required",
      "This workspace requires an authenticator app. Set one up first.",
    );
}

export async function authenticate(ctx: BaseCtx, authorization: string | undefined): Promise<SignedInCtx> {
  const token = /^Bearer +(\S+)$/i.exec(authorization ?? "")?.[1];
  if (!token)
    throw new Problem(401, "no_authorization", "Sign in, and send the token as Authorization: Bearer <token>.");
  if (token.startsWith(apiTokenPrefix)) return contextOfApiToken(ctx, eq(apiTokens.hash, await hashToken(token)));
  const claims = peek(token);
  // Key and session come in one trip; nothing of the session is used or told unless the signature holds.
  const [signature, session] = await Promise.allSettled([
    verify(ctx, token, claims),
    contextOfSession(ctx, claims.sessionId, claims.aal === "aal2"),
  ]);
  if (signature.status === "rejected") throw signature.reason;
  if (session.status === "rejected") throw session.reason;
  return session.value;
}
