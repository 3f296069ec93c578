import { and, eq, gt, sql } from "drizzle-orm";
import { oneTimeTokens, passwords, users, workspace } from "../../db/schema/people";
import { join } from "../lib/changes";
import { commit } from "../lib/commit";
import type { BaseCtx } from "../lib/context";
import { draftEdit } from "../lib/drafts";
import { load } from "../lib/load";
import { discardCredentials, members, voidLinks } from "../lib/members";
import { Problem } from "../lib/problems";
import { hashToken } from "../lib/secrets";
import { actingAs } from "./account";
import { isPassword } from "./passwords";
import { refused } from "./protocol";
import { openSession, type Session } from "./sessions";

export async function signInWithPassword(ctx: BaseCtx, email: string, password: string): Promise<Session> {
  const [[account], [settings]] = await Promise.all([
    ctx.read(
      ctx.db
        .select({ id: users.id, status: users.status, hash: passwords.hash })
        .from(users)
        .innerJoin(passwords, eq(passwords.user_id, users.id))
        .where(eq(users.email, email.trim().toLowerCase())),
    ),
    ctx.read(ctx.db.select().from(workspace)),
  ]);
  const wrong = refused("invalid_credentials", "Invalid login credentials");
  if (!(await isPassword(password, account?.hash)) || !account || !settings) throw wrong;
  if (account.status === "deactivated") throw refused("user_banned", "This account is deactivated.");

  // Hashing takes a while, in which the password may have been changed or discarded.
  const holds = sql`exists (select 1 from ${passwords} where ${passwords.user_id} = ${account.id} and ${passwords.hash} = ${account.hash})`;
  return commit(actingAs(ctx, account.id, settings), () =>
    join(openSession(ctx, account.id, "password"), { guards: [{ name: "same_password", holds, problem: wrong }] }),
  );
}

export async function acceptInvitation(base: BaseCtx, token: string): Promise<Session> {
  const isOpen = and(
    eq(oneTimeTokens.hash, await hashToken(token)),
    eq(oneTimeTokens.type, "invite"),
    gt(oneTimeTokens.expires_at, base.now),
  );
  const [[invitation], [settings]] = await Promise.all([
    base.read(base.db.select().from(oneTimeTokens).where(isOpen)),
    base.read(base.db.select().from(workspace)),
  ]);
  const expired = new Problem(403, "otp_expired", "This invitation has been used or has expired. Ask for a new link.");
  if (!invitation || !settings) throw expired;

  const id = invitation.user_id;
  const ctx = actingAs(base, id, settings);
  return commit(ctx, async () => {
    const member = await load(ctx, members, id);
    const session = openSession(ctx, id, "otp");
    return join(
      {
        answer: session.answer,
        guards: [
          { name: "unused", holds: sql`exists (select 1 from ${oneTimeTokens} where ${isOpen})`, problem: expired },
        ],
        records: draftEdit(ctx, members, member, { status: "active" }, { action: "joined" }),
        statements: [ctx.db.update(users).set({ email_confirmed_at: ctx.now }).where(eq(users.id, id))],
      },
      voidLinks(ctx, id),
      discardCredentials(ctx, id),
      session,
    );
  });
}
