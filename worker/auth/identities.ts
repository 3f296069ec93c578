import { and, eq, sql } from "drizzle-orm";
import { identities, users } from "../../db/schema/people";
import { accountEvent } from "../lib/audit";
import { answering, type Changes, type Effects, join } from "../lib/changes";
import { commit } from "../lib/commit";
import type { BaseCtx, Ctx, SignedInCtx } from "../lib/context";
import { newId } from "../lib/drafts";
import { whileSignedIn } from "../lib/members";
import { Problem } from "../lib/problems";
import { draftAccount, findAccount, proveAddress, readAccount, readAuthUser, requireFullSignIn } from "./account";
import { actingAs, type Gate } from "./gate";
import type { Profile } from "./providers";
import { openSession, type Session } from "./sessions";
import { isAtDomain, maySignUp } from "./sign-in-setting";

async function findIdentity(
  ctx: BaseCtx,
  { provider, issuer, subject }: Profile,
): Promise<typeof identities.$inferSelect | undefined> {
  const isSame = and(eq(identities.provider, provider), eq(identities.issuer, issuer), eq(identities.subject, subject));
  return (await ctx.read(ctx.db.select().from(identities).where(isSame)))[0];
}

function link(
  ctx: Ctx,
  person: { id: string; name: string },
  { provider, issuer, subject, email }: Profile,
): Effects[] {
  const row = {
    id: newId(),
    user_id: person.id,
    provider,
    issuer,
    subject,
    email,
    created_at: ctx.now,
    last_sign_in_at: ctx.now,
  };
  return [
    { statements: [ctx.db.insert(identities).values(row)] },
    accountEvent(ctx, person, "identity_linked", { provider }),
  ];
}

function methodOf({ provider }: Profile): string {
  return provider.startsWith("sso:") ? "sso" : "oauth";
}

/** Someone whom the provider has not sent before: joined to the account of their address, or given a new one. */
async function welcome(gate: Gate, profile: Profile): Promise<Changes<Session>> {
  const { email, name } = profile;
  if (!email || !profile.isEmailVerified) {
    const advice = "The provider has not verified your address. Sign in another way, and link it in your profile.";
    throw new Problem(422, "provider_email_needs_verification", advice);
  }
  const existing = await findAccount(gate, eq(users.email, email));
  if (!existing && !maySignUp(gate.policy, email))
    throw new Problem(422, "signup_disabled", "Ask an admin for an invitation.");
  const id = existing?.id ?? newId();
  gate.actor.id = id;
  const status = isAtDomain(email, gate.policy.allowed_domains) ? "active" : "pending";
  const { account, effects } = existing
    ? { account: existing, effects: join(answering(null), ...proveAddress(gate, existing)) }
    : draftAccount(gate, { id, email, status, email_confirmed_at: gate.now, user_metadata: { name } });
  const session = openSession(gate, account, methodOf(profile));
  return join({ answer: session.answer }, effects, ...link(gate, account, profile), session);
}

export function signInWithProfile(visitor: Gate, profile: Profile): Promise<Session> {
  const gate = actingAs(visitor, newId());
  return commit(gate, async () => {
    const identity = await findIdentity(gate, profile);
    if (!identity) return welcome(gate, profile);
    gate.actor.id = identity.user_id;
    const isIdentity = eq(identities.id, identity.id);
    return join(openSession(gate, await readAccount(gate, identity.user_id), methodOf(profile)), {
      guards: [{ name: "still_linked", holds: sql`exists (select 1 from ${identities} where ${isIdentity})` }],
      statements: [
        gate.db.update(identities).set({ email: profile.email, last_sign_in_at: gate.now }).where(isIdentity),
      ],
    });
  });
}

export async function linkIdentity(ctx: SignedInCtx, profile: Profile): Promise<Changes<null>> {
  const identity = await findIdentity(ctx, profile);
  if (identity?.user_id === ctx.actor.id) return answering(null);
  if (identity) throw new Problem(422, "identity_already_exists", "This identity is linked to another account.");
  return join(answering(null), whileSignedIn(ctx), ...link(ctx, ctx.actor, profile));
}

export async function unlinkIdentity(ctx: SignedInCtx, id: string): Promise<Changes<Record<string, never>>> {
  requireFullSignIn(ctx);
  const all = (await readAuthUser(ctx, ctx.actor.id)).identities;
  const provider = all.find(({ identity_id }) => identity_id === id)?.provider;
  if (!provider) throw new Problem(422, "identity_not_found", "This identity is not linked to your account.");
  if (all.length === 1)
    throw new Problem(422, "single_identity_not_deletable", "This is your only way to sign in. Add another first.");
  if (provider === "email")
    throw new Problem(422, "email_identity_not_deletable", "Your address can be changed, but not removed.");
  const linked = all.filter((identity) => identity.provider !== "email").length;
  const holds = sql`(select count(*) from ${identities} where ${identities.user_id} = ${ctx.actor.id}) = ${linked}`;
  return join(answering({}), whileSignedIn(ctx), accountEvent(ctx, ctx.actor, "identity_unlinked", { provider }), {
    guards: [{ name: "same_identities", holds }],
    statements: [ctx.db.delete(identities).where(eq(identities.id, id))],
  });
}
