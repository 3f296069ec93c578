import { and, eq, ne } from "drizzle-orm";
import { oneTimeTokens, sessions } from "../../db/schema/people";
import { accountEvent } from "../lib/audit";
import { requireMember } from "../lib/authenticate";
import { answering, type Effects, join } from "../lib/changes";
import { commit } from "../lib/commit";
import { type SignedInCtx, secondsFromNow } from "../lib/context";
import { draftEdit } from "../lib/drafts";
import { endSessionsWhere, members, voidLinks, whileSignedIn } from "../lib/members";
import { hashCode } from "../lib/one-time-tokens";
import { Problem } from "../lib/problems";
import { validate } from "../lib/validation";
import {
  type Account,
  nameIn,
  readAccount,
  readAuthUser,
  requireFullSignIn,
  requireVouchedFor,
  setAccount,
} from "./account";
import { guessing, paceMessages } from "./attempts";
import { readGate, requireMail, requireSms } from "./gate";
import { mailEmailChange, mailToken, textToken } from "./messages";
import { forgetSignUpPassword, hashNewPassword, isPassword, readPasswordHash, storePassword } from "./passwords";
import { type AuthUser, type LinkOptions, Metadata, refused, type UserUpdate } from "./protocol";
import { readSession } from "./sessions";
import { findToken } from "./verify";

const freshSeconds = 86_400;

export async function sendNonce(ctx: SignedInCtx): Promise<Record<string, never>> {
  const [gate, account] = await Promise.all([readGate(ctx), readAccount(ctx, ctx.actor.id)]);
  requireMail(gate);
  requireVouchedFor(account);
  await paceMessages(ctx, "reauthentication", account.email);
  return commit(ctx, async () =>
    answering({}, await mailToken(ctx, { user_id: account.id, type: "reauthentication", sent_to: account.email })),
  );
}

/** A session that is over a day old may be one left open, so its holder shows once more who they are. */
async function reauthenticate(ctx: SignedInCtx, { nonce, current_password }: UserUpdate): Promise<Effects> {
  const { id, email, session_id } = ctx.actor;
  if (nonce) {
    const isNonce = and(
      eq(oneTimeTokens.user_id, id),
      eq(oneTimeTokens.type, "reauthentication"),
      eq(oneTimeTokens.code_hash, await hashCode(ctx.env, email, nonce)),
    );
    const wrong = new Problem(
      422,
      "reauthentication_not_valid",
      "This code is wrong, used or expired. Ask for a new one.",
    );
    return (await guessing(ctx, "code", email, () => findToken(ctx, isNonce, wrong))).use;
  }
  if (current_password) {
    return guessing(ctx, "password", email, async () => {
      if (await isPassword(current_password, await readPasswordHash(ctx, id))) return {};
      throw refused("current_password_invalid", "This is not your current password.");
    });
  }
  if ((await readSession(ctx, session_id)).created_at > secondsFromNow(ctx, -freshSeconds)) return {};
  throw refused("reauthentication_needed", "Enter your current password, or a code that we mail to you.");
}

async function changePassword(ctx: SignedInCtx, password: string): Promise<Effects[]> {
  const { id, status, session_id } = ctx.actor;
  const hash = await hashNewPassword(password);
  const stored = await readPasswordHash(ctx, id);
  if (stored && (await isPassword(password, stored))) {
    throw new Problem(422, "same_password", "New password should be different from the old password.");
  }
  // Someone who has only signed up with an address must not be able to void its owner's invitation.
  return [
    { statements: [storePassword(ctx, id, hash), forgetSignUpPassword(ctx, id)] },
    await endSessionsWhere(ctx, ne(sessions.id, session_id)),
    status === "active" ? voidLinks(ctx, id) : {},
    accountEvent(ctx, ctx.actor, "password_changed"),
  ];
}

/** Whether another account has the address is told only to someone who has confirmed it. */
async function askToChangeEmail(
  ctx: SignedInCtx,
  account: Account,
  email: string,
  options: LinkOptions,
): Promise<Effects[]> {
  requireMail(await readGate(ctx));
  requireVouchedFor(account);
  await paceMessages(ctx, "email_change", account.email);
  await paceMessages(ctx, "email_change", email);
  return mailEmailChange(ctx, account, email, options);
}

async function askToChangePhone(ctx: SignedInCtx, { id, email }: Account, phone: string): Promise<Effects[]> {
  requireSms(await readGate(ctx));
  requireMember(ctx.actor);
  await paceMessages(ctx, "phone_change", phone);
  // Also by who asks, or one account could have any number of phones texted.
  await paceMessages(ctx, "phone_change", email, { waits: false });
  return [await textToken(ctx, { user_id: id, type: "phone_change", sent_to: phone, change_to: phone })];
}

export async function updateUser(ctx: SignedInCtx, update: UserUpdate & LinkOptions): Promise<AuthUser> {
  const { id } = ctx.actor;
  const { password, data } = update;
  requireFullSignIn(ctx, 401);
  const before = await readAccount(ctx, id);
  const email = update.email === before.email ? null : update.email;
  const phone = update.phone === before.phone ? null : update.phone;
  const credentials = [
    // A new address is confirmed by the present one, which is proof enough.
    password != null || phone ? await reauthenticate(ctx, update) : {},
    ...(password == null ? [] : await changePassword(ctx, password)),
    ...(email ? await askToChangeEmail(ctx, before, email, update) : []),
    ...(phone ? await askToChangePhone(ctx, before, phone) : []),
  ];
  await commit(ctx, async () => {
    const account = await readAccount(ctx, id);
    const merged = Object.entries({ ...account.user_metadata, ...data }).filter(([, value]) => value !== null);
    const user_metadata = validate(Metadata, Object.fromEntries(merged));
    const records = draftEdit(ctx, members, account, {
      name: nameIn(data),
      has_password: password == null ? undefined : true,
    });
    return join(
      answering(null, { records }),
      whileSignedIn(ctx),
      setAccount(ctx, id, { user_metadata }),
      ...credentials,
    );
  });
  return readAuthUser(ctx, id);
}
