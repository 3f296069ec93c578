// What an admin does for someone who is locked out.
import { eq } from "drizzle-orm";
import type { z } from "zod";
import type { Member, MemberAccess, RecoveryLink } from "../../db/model/people";
import { factors, recoveryCodes, users } from "../../db/schema/people";
import { accountEvent } from "../lib/audit";
import { userHasFactor } from "../lib/authenticate";
import { answering, type Changes, join } from "../lib/changes";
import { type Ctx, ownOrigin } from "../lib/context";
import { computed } from "../lib/database";
import { load } from "../lib/load";
import { endSessions, members } from "../lib/members";
import { confirmationLink, issueToken } from "../lib/one-time-tokens";
import { conflict, notFound } from "../lib/problems";
import { authorize } from "../lib/resource";

const recoveryLinkSeconds = 86_400;

export async function readMemberAccess(ctx: Ctx, id: string): Promise<z.infer<typeof MemberAccess>> {
  authorize(ctx, "update", "member");
  const { email_confirmed_at, last_sign_in_at } = users;
  const [access] = await ctx.read(
    ctx.db
      .select({ email_confirmed_at, last_sign_in_at, has_mfa: computed<number>("has_mfa", userHasFactor) })
      .from(users)
      .where(eq(users.id, id)),
  );
  if (!access) throw notFound("member");
  return { ...access, has_mfa: Boolean(access.has_mfa) };
}

export async function makeRecoveryLink(ctx: Ctx, id: string): Promise<Changes<RecoveryLink>> {
  authorize(ctx, "update", "member");
  const member = await load(ctx, members, id);
  if (member.status !== "active") throw conflict("not_active", "Only an active member can be given a recovery link.");
  const { token, expires_at, effects } = await issueToken(
    ctx,
    { user_id: id, type: "recovery", sent_to: null },
    recoveryLinkSeconds,
  );
  const recovery_url = confirmationLink(ownOrigin(ctx), token, "recovery");
  return join(answering({ recovery_url, expires_at }, effects), accountEvent(ctx, member, "recovery_link_made"));
}

/** Also signs the person out, since the lost phone may hold a session. */
export async function resetMfa(ctx: Ctx, id: string): Promise<Changes<Member>> {
  authorize(ctx, "update", "member");
  const member = await load(ctx, members, id);
  const statements = [factors, recoveryCodes].map((table) => ctx.db.delete(table).where(eq(table.user_id, id)));
  return join(answering(member, { statements }), endSessions(ctx, id), accountEvent(ctx, member, "mfa_reset"));
}
