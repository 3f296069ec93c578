import { and, eq, gt, inArray, type SQL, sql } from "drizzle-orm";
import { oneTimeTokens, type TokenType, users } from "../../db/schema/people";
import { accountEvent } from "../lib/audit";
import { answering, type Changes, type Effects, join, mapAnswer } from "../lib/changes";
import { commit } from "../lib/commit";
import type { BaseCtx } from "../lib/context";
import { draftEdit } from "../lib/drafts";
import { members, voidLinks } from "../lib/members";
import { hashCode, type OneTimeToken } from "../lib/one-time-tokens";
import { invalid, Problem } from "../lib/problems";
import { hashToken } from "../lib/secrets";
import { type Account, findAccount, proveAddress, readAccount, setAccount } from "./account";
import { guessing } from "./attempts";
import { actingAs, type Gate, requireSms } from "./gate";
import type { Verification } from "./protocol";
import { openSession, type Session } from "./sessions";

const storedTypes: Record<Verification["type"], TokenType[]> = {
  invite: ["invite"],
  signup: ["signup"],
  magiclink: ["magiclink"],
  email: ["signup", "magiclink"],
  recovery: ["recovery"],
  email_change: ["email_change_current", "email_change_new"],
  sms: ["sms"],
  phone_change: ["phone_change"],
};

export const halfConfirmed = "This address is confirmed. Now use the link that was sent to the other one.";

function expired(): Problem {
  return new Problem(403, "otp_expired", "This link or code is wrong, used or expired. Ask for a new one.");
}

/** The open token that matches, and the changes that use it up. */
export async function findToken(
  ctx: BaseCtx,
  which: SQL | undefined,
  problem: Problem,
): Promise<{ token: OneTimeToken; use: Effects }> {
  const [token] = await ctx.read(
    ctx.db
      .select()
      .from(oneTimeTokens)
      .where(and(which, gt(oneTimeTokens.expires_at, ctx.now))),
  );
  if (!token) throw problem;
  const isToken = eq(oneTimeTokens.hash, token.hash);
  return {
    token,
    use: {
      guards: [{ name: "unused", holds: sql`exists (select 1 from ${oneTimeTokens} where ${isToken})`, problem }],
      statements: [ctx.db.delete(oneTimeTokens).where(isToken)],
    },
  };
}

function signIn(gate: Gate, account: Account, method: string, ...first: Effects[]): Changes<Session> {
  const session = openSession(gate, account, method);
  return join({ answer: session.answer }, ...first, session);
}

async function changeEmail(
  gate: Gate,
  account: Account,
  { type }: OneTimeToken,
  email: string,
): Promise<Changes<Session | null>> {
  const otherType = type === "email_change_new" ? "email_change_current" : "email_change_new";
  const isOther = and(eq(oneTimeTokens.user_id, account.id), eq(oneTimeTokens.type, otherType));
  const [[other], holder] = await Promise.all([
    gate.read(gate.db.select().from(oneTimeTokens).where(isOther)),
    findAccount(gate, eq(users.email, email)),
  ]);
  // Of two confirmations at once, one runs again and finds itself the second.
  if (other)
    return answering(null, {
      guards: [{ name: "other_open", holds: sql`exists (select 1 from ${oneTimeTokens} where ${isOther})` }],
    });
  if (holder) throw new Problem(422, "email_exists", "Another account has this address.");
  return signIn(
    gate,
    account,
    "email_change",
    { records: draftEdit(gate, members, account, { email }) },
    setAccount(gate, account.id, { email_confirmed_at: gate.now }),
    voidLinks(gate, account.id),
  );
}

async function changePhone(gate: Gate, account: Account, phone: string): Promise<Changes<Session>> {
  if (await findAccount(gate, eq(users.phone, phone)))
    throw new Problem(422, "phone_exists", "Another account has this number.");
  const changed = setAccount(gate, account.id, { phone, phone_confirmed_at: gate.now });
  const oldCode = and(eq(oneTimeTokens.user_id, account.id), eq(oneTimeTokens.type, "sms"));
  const voided = { statements: [gate.db.delete(oneTimeTokens).where(oldCode)] };
  return signIn(gate, account, "otp", changed, voided, accountEvent(gate, account, "phone_changed"));
}

async function honour(gate: Gate, account: Account, token: OneTimeToken): Promise<Changes<Session | null>> {
  const { type, sent_to, change_to } = token;
  if (change_to)
    return type === "phone_change"
      ? changePhone(gate, account, change_to)
      : changeEmail(gate, account, token, change_to);
  // Only the mail that a sign-up asked for vouches for that sign-up's password.
  const proof = sent_to === account.email ? proveAddress(gate, account, { keepsPassword: type === "signup" }) : [];
  return signIn(gate, account, type === "recovery" ? "recovery" : "otp", ...proof);
}

interface Verified {
  /** Null after the first of the two confirmations that a change of address needs. */
  session: Session | null;
  code_challenge: string | null;
}

async function useToken(visitor: Gate, which: SQL | undefined): Promise<Verified> {
  const { token, use } = await findToken(visitor, which, expired());
  const gate = actingAs(visitor, token.user_id);
  return commit(gate, async () => {
    const honoured = await honour(gate, await readAccount(gate, token.user_id), token);
    const { answer } = mapAnswer(honoured, (session) => ({ session, code_challenge: token.code_challenge }));
    return join({ answer }, use, honoured);
  });
}

export async function verify(gate: Gate, { type, token_hash, token, email, phone }: Verification): Promise<Verified> {
  if (type === "sms" || type === "phone_change") requireSms(gate);
  const isType = inArray(oneTimeTokens.type, storedTypes[type]);
  if (token_hash) return useToken(gate, and(isType, eq(oneTimeTokens.hash, await hashToken(token_hash))));
  const sentTo = email ?? phone;
  if (!token || !sentTo) throw invalid({ token: "Give a token_hash, or a token with its email or phone." });
  const isCode = eq(oneTimeTokens.code_hash, await hashCode(gate.env, sentTo, token));
  return guessing(gate, "code", sentTo, () => useToken(gate, and(isType, isCode)));
}
