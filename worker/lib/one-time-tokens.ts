import { randomInt } from "node:crypto";
import { oneTimeTokens, type TokenType } from "../../db/schema/people";
import type { Effects } from "./changes";
import { type BaseCtx, type Env, secondsFromNow } from "./context";
import { hashToken, keyedHash, randomToken } from "./secrets";

export type OneTimeToken = typeof oneTimeTokens.$inferSelect;

const hour = 3600;
const lifeSeconds: Record<TokenType, number> = {
  invite: 7 * 24 * hour,
  signup: 24 * hour,
  email_change_current: 24 * hour,
  email_change_new: 24 * hour,
  magiclink: hour,
  recovery: hour,
  reauthentication: 600,
  sms: 300,
  phone_change: 300,
};

export function hashCode(env: Env, sentTo: string, code: string): Promise<string> {
  return keyedHash(env, "code", `${sentTo} ${code.trim()}`);
}

export type TokenPurpose = Pick<OneTimeToken, "user_id" | "type" | "sent_to"> &
  Partial<Pick<OneTimeToken, "change_to" | "code_challenge">>;

export interface IssuedToken {
  token: string;
  code: string;
  expires_at: string;
  effects: Effects;
}

/** Voids the person's earlier token of this type. */
export async function issueToken(
  ctx: BaseCtx,
  purpose: TokenPurpose,
  seconds = lifeSeconds[purpose.type],
): Promise<IssuedToken> {
  const token = randomToken();
  const code = String(randomInt(1_000_000)).padStart(6, "0");
  const { sent_to, type } = purpose;
  const row = {
    change_to: null,
    code_challenge: null,
    ...purpose,
    hash: await hashToken(token),
    // An invitation lives too long for six digits.
    code_hash: sent_to && type !== "invite" ? await hashCode(ctx.env, sent_to, code) : null,
    expires_at: secondsFromNow(ctx, seconds),
  };
  const target = [oneTimeTokens.user_id, oneTimeTokens.type];
  const insert = ctx.db.insert(oneTimeTokens).values(row).onConflictDoUpdate({ target, set: row });
  return { token, code, expires_at: row.expires_at, effects: { statements: [insert] } };
}

/** A page of the app, where a click uses the token. Merely opening it, as a mail scanner does, uses nothing. */
export function confirmationLink(origin: string, token_hash: string, type: string, redirect_to?: string): string {
  return `${origin}/auth/confirm?${new URLSearchParams({ token_hash, type, ...(redirect_to && { redirect_to }) })}`;
}
