import { and, eq, getTableColumns, gt, isNotNull, type SQL, sql } from "drizzle-orm";
import { name as validName } from "../../db/model/fields";
import type { Member } from "../../db/model/people";
import { factors, identities, oneTimeTokens, users } from "../../db/schema/people";
import { audience } from "../lib/access-tokens";
import type { Effects } from "../lib/changes";
import type { BaseCtx, Ctx, SignedInCtx } from "../lib/context";
import { draftEdit, draftNew } from "../lib/drafts";
import { only } from "../lib/load";
import { discardCredentials, members, nameFromEmail, voidLinks } from "../lib/members";
import { Problem } from "../lib/problems";
import type { Gate } from "./gate";
import type { AuthUser } from "./protocol";
import { isAtDomain } from "./sign-in-setting";

/** A member, with the columns that only signing in reads. */
export type Account = Member & Omit<typeof users.$inferSelect, keyof Member>;

export async function findAccount(ctx: BaseCtx, where: SQL): Promise<Account | undefined> {
  const selection = { ...getTableColumns(users), ...members.selection };
  const [account] = await ctx.read(ctx.db.select(selection).from(users).where(where));
  return account as Account | undefined;
}

export async function readAccount(ctx: BaseCtx, id: string): Promise<Account> {
  const account = await findAccount(ctx, eq(users.id, id));
  return only(account ? [account] : []);
}

export function nameIn(data: Record<string, unknown> | null | undefined): string | undefined {
  return validName.safeParse(data?.name ?? data?.full_name).data;
}

export function setAccount(ctx: BaseCtx, id: string, values: Partial<typeof users.$inferInsert>): Effects {
  return { statements: [ctx.db.update(users).set(values).where(eq(users.id, id))] };
}

/** A new account, which is pending unless the values say otherwise. */
export function draftAccount(
  ctx: Ctx,
  values: Partial<Account> & Pick<Account, "id" | "email">,
): { account: Account; effects: Effects } {
  const name = nameIn(values.user_metadata) ?? nameFromEmail(values.email);
  const change = draftNew(ctx, members, { name, role: "user", ...values });
  return { account: change.after as Account, effects: { records: [change] } };
}

/** What was decided about the account holds only while its address and standing are as they were read. */
export function accountUnchanged({ id, email, status, email_confirmed_at, invited_at }: Account): Effects {
  const holds = sql`exists (select 1 from ${users} where ${users.id} = ${id} and ${users.email} = ${email}
    and ${users.status} = ${status} and ${users.email_confirmed_at} is ${email_confirmed_at} and ${users.invited_at} is ${invited_at})`;
  return { guards: [{ name: "account_unchanged", holds }] };
}

/** What follows when someone shows that the account's address is theirs. */
export function proveAddress(gate: Gate, account: Account, { keepsPassword = false } = {}): Effects[] {
  const { id, email, status, invited_at, email_confirmed_at } = account;
  const isExpected = status === "pending" && (invited_at !== null || isAtDomain(email, gate.policy.allowed_domains));
  const admission = [
    voidLinks(gate, id),
    { records: draftEdit(gate, members, account, { status: "active" }, { action: "joined" }) },
  ];
  const confirmation = [
    setAccount(gate, id, { email_confirmed_at: gate.now }),
    voidLinks(gate, id),
    keepsPassword ? {} : discardCredentials(gate, id),
  ];
  return [accountUnchanged(account), ...(isExpected ? admission : []), ...(email_confirmed_at ? [] : confirmation)];
}

/** Someone who has a second factor must pass it before changing how they sign in. */
export function requireFullSignIn({ actor }: SignedInCtx, status: 401 | 403 | 422 = 403): void {
  if (actor.mfa_step === "verify")
    throw new Problem(status, "insufficient_aal", "Enter the code from your authenticator app first.");
}

/** An address that is neither confirmed nor approved may be someone else's, so nothing more is tied to it. */
export function requireVouchedFor({ status, email_confirmed_at }: Account): void {
  if (status === "pending" && !email_confirmed_at)
    throw new Problem(422, "email_not_confirmed", "Confirm your address, or wait for an admin's approval.");
}

export async function readAuthUser(ctx: BaseCtx, id: string): Promise<AuthUser> {
  const isOpenChange = and(
    eq(oneTimeTokens.user_id, id),
    isNotNull(oneTimeTokens.change_to),
    gt(oneTimeTokens.expires_at, ctx.now),
  );
  const [account, linked, enrolled, changes] = await Promise.all([
    readAccount(ctx, id),
    ctx.read(ctx.db.select().from(identities).where(eq(identities.user_id, id)).orderBy(identities.id)),
    ctx.read(ctx.db.select().from(factors).where(eq(factors.user_id, id)).orderBy(factors.id)),
    ctx.read(ctx.db.select().from(oneTimeTokens).where(isOpenChange)),
  ]);
  const { email, created_at, updated_at } = account;
  const confirmed_at = account.email_confirmed_at ?? undefined;
  const last_sign_in_at = account.last_sign_in_at ?? undefined;
  const byEmail = { id, subject: id, provider: "email", email, created_at, last_sign_in_at };
  const hasEmailIdentity = account.has_password || account.invited_at || !linked.length;
  const all = [...(hasEmailIdentity ? [byEmail] : []), ...linked].map((identity) => ({
    ...identity,
    identity_id: identity.id,
    id: identity.subject,
    user_id: id,
    email: identity.email ?? "",
    identity_data: { sub: identity.subject, email: identity.email },
    updated_at: identity.last_sign_in_at ?? identity.created_at,
  }));
  const providers = [...new Set(all.map(({ provider }) => provider))];
  const changeOf = (kind: string): string | undefined =>
    changes.find(({ type }) => type.startsWith(kind))?.change_to ?? undefined;
  return {
    ...bareUser(account),
    phone: account.phone ?? "",
    app_metadata: { provider: only(providers), providers },
    identities: all,
    factors: enrolled.length ? enrolled.map((factor) => ({ ...factor, factor_type: "totp" })) : undefined,
    new_email: changeOf("email"),
    new_phone: changeOf("phone"),
    email_confirmed_at: confirmed_at,
    phone_confirmed_at: account.phone_confirmed_at ?? undefined,
    confirmed_at,
    last_sign_in_at,
    updated_at,
  };
}

export function bareUser({
  id,
  email,
  user_metadata,
  created_at,
}: Pick<Account, "id" | "email" | "user_metadata" | "created_at">): AuthUser {
  return {
    id,
    aud: audience,
    role: audience,
    email,
    phone: "",
    app_metadata: { provider: "email", providers: ["email"] },
    user_metadata,
    identities: [],
    is_anonymous: false,
    created_at,
    updated_at: created_at,
  };
}
