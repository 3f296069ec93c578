// In lib, since both sign-in and the people area write members.
import { and, eq, type SQL, sql } from "drizzle-orm";
import { Member } from "../../db/model/people";
import { memberStatuses, type Role, roles, teams } from "../../db/model/vocabulary";
import { calendarFeeds } from "../../db/schema/activities";
import {
  apiTokens,
  identities,
  oneTimeTokens,
  passwords,
  sessions,
  signUpPasswords,
  userRoles,
  users,
} from "../../db/schema/people";
import { roleOfUser, sessionEnded, userHasPassword } from "./authenticate";
import type { Effects, RecordChange } from "./changes";
import type { BaseCtx, Ctx, SignedInCtx } from "./context";
import { isAmong, type Statement } from "./database";
import { choiceFilter } from "./filters";
import { invalid } from "./problems";
import { defineResource } from "./resource";
import { insertRows } from "./rows";

function storeRoles(ctx: Ctx, changes: RecordChange<Member>[]): Statement[] {
  const given = changes
    .filter(({ fields }) => fields.includes("role"))
    .map(({ after }): { user_id: string; role: Role } => ({ user_id: after.id, role: after.role }));
  if (!given.length) return [];
  return [
    ctx.db.delete(userRoles).where(
      isAmong(
        userRoles.user_id,
        given.map(({ user_id }) => user_id),
      ),
    ),
    ...insertRows(ctx, userRoles, given),
  ];
}

export const members = defineResource<Member>({
  entity: "member",
  shape: Member,
  derived: { role: sql`(${roleOfUser})`, has_password: sql`(${userHasPassword})`.mapWith(Boolean) },
  searchFields: ["name", "email"],
  filters: {
    status: choiceFilter("status", users.status, memberStatuses),
    role: choiceFilter("role", roleOfUser, roles),
    team: choiceFilter("team", users.team, teams),
  },
  defaultSort: "name",
  settle: (ctx, { after, values }) => {
    if (after.role !== "user" && values.client_ids)
      throw invalid({ client_ids: "Only someone with the role User can be limited to chosen clients." });
    return {
      client_ids: after.role === "user" ? after.client_ids : null,
      joined_at: after.joined_at ?? (after.status === "active" ? ctx.now : null),
    };
  },
  afterWrite: storeRoles,
});

export async function findMemberByEmail(ctx: BaseCtx, email: string): Promise<Member | undefined> {
  const [member] = await ctx.read(ctx.db.select(members.selection).from(users).where(eq(users.email, email)));
  return member as Member | undefined;
}

/** Until someone gives their name, they go by the part of their address before the @. */
export function nameFromEmail(email: string): string {
  return email.split("@")[0] ?? email;
}

export function endSessions(ctx: BaseCtx, userId: string): Effects {
  return { statements: [ctx.db.delete(sessions).where(eq(sessions.user_id, userId))], disconnect: [userId] };
}

/** Ends some of the caller's own sessions. */
export async function endSessionsWhere(ctx: SignedInCtx, which: SQL | undefined): Promise<Effects> {
  const isEnded = and(eq(sessions.user_id, ctx.actor.id), which);
  const ended = await ctx.read(ctx.db.select({ id: sessions.id }).from(sessions).where(isEnded));
  return { statements: [ctx.db.delete(sessions).where(isEnded)], disconnect: ended.map(({ id }) => id) };
}

export function voidLinks(ctx: BaseCtx, userId: string): Effects {
  return { statements: [ctx.db.delete(oneTimeTokens).where(eq(oneTimeTokens.user_id, userId))] };
}

/** Also the token in the address of their calendar feed. */
export function revokeApiTokens(ctx: BaseCtx, userId: string): Effects {
  const statements = [apiTokens, calendarFeeds].map((table) => ctx.db.delete(table).where(eq(table.user_id, userId)));
  return { statements, disconnect: [userId] };
}

/** Whoever signed up with an address first may not be its owner, so every way in that they set up goes. */
export function discardCredentials(ctx: BaseCtx, userId: string): Effects {
  return {
    disconnect: [userId],
    statements: [
      ...[sessions, passwords, signUpPasswords, apiTokens, calendarFeeds, identities].map((table) =>
        ctx.db.delete(table).where(eq(table.user_id, userId)),
      ),
      ctx.db.update(users).set({ phone: null, phone_confirmed_at: null }).where(eq(users.id, userId)),
    ],
  };
}

/** A change of credentials must not land after the session that asked for it has been ended. */
export function whileSignedIn({ actor }: SignedInCtx): Effects {
  return {
    guards: [
      {
        name: "signed_in",
        holds: sql`exists (select 1 from ${sessions} where ${sessions.id} = ${actor.session_id})`,
        problem: sessionEnded(),
      },
    ],
  };
}
