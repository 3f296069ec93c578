// In lib, since both sign-in and the people area write members.
import { eq, sql } from "drizzle-orm";
import { Member } from "../../db/model/people";
import { memberStatuses, type Role, roles, teams } from "../../db/model/vocabulary";
import { oneTimeTokens, passwords, sessions, userRoles, users } from "../../db/schema/people";
import { roleOfUser, userHasPassword } from "./authenticate";
import type { Effects, RecordChange } from "./changes";
import type { BaseCtx, Ctx } from "./context";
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
  settle: (_ctx, { after, values }) => {
    if (after.role === "user") return {};
    if (values.client_ids)
      throw invalid({ client_ids: "Only someone with the role User can be limited to chosen clients." });
    return { client_ids: null };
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

export function voidLinks(ctx: BaseCtx, userId: string): Effects {
  return { statements: [ctx.db.delete(oneTimeTokens).where(eq(oneTimeTokens.user_id, userId))] };
}

/** Whoever signed up with an address first may not be its owner, so their password and sessions go. */
export function discardCredentials(ctx: BaseCtx, userId: string): Effects {
  const ended = endSessions(ctx, userId);
  return {
    ...ended,
    statements: [...(ended.statements ?? []), ctx.db.delete(passwords).where(eq(passwords.user_id, userId))],
  };
}
