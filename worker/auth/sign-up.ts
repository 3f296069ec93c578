import { eq, sql } from "drizzle-orm";
import { signUpPasswords, users, workspace } from "../../db/schema/people";
import { answering, type Changes, type Effects, join } from "../lib/changes";
import { commit } from "../lib/commit";
import type { Ctx } from "../lib/context";
import { draftEdit, newId } from "../lib/drafts";
import { discardCredentials, members } from "../lib/members";
import { invalid, Problem } from "../lib/problems";
import { hashToken } from "../lib/secrets";
import { type Account, accountUnchanged, bareUser, draftAccount, findAccount, nameIn, setAccount } from "./account";
import { paceMessages, paceRequests } from "./attempts";
import { actingAs, type Gate, readGate, requireSms } from "./gate";
import { mailToken } from "./messages";
import { hashNewPassword, storePassword } from "./passwords";
import type { AuthSession, AuthUser, LinkOptions, SignUp } from "./protocol";
import { issueTokens, openSession, type Session } from "./sessions";
import { maySignUp } from "./sign-in-setting";

/** Gives a new workspace its contents. */
export type Furnish = (ctx: Ctx) => Effects;

interface Applicant {
  email: string;
  hash: string;
  user_metadata: Record<string, unknown>;
}

async function found(
  visitor: Gate,
  { email, hash, user_metadata }: Applicant,
  furnish: Furnish,
): Promise<Session | undefined> {
  const id = newId();
  const gate = actingAs(visitor, id);
  const { account, effects } = draftAccount(gate, {
    id,
    email,
    user_metadata,
    status: "active",
    role: "admin",
    email_confirmed_at: gate.now,
  });
  return commit<Session | undefined>(gate, async () => {
    if ((await readGate(gate)).isFounded) return answering(undefined);
    return join(openSession(gate, account, "password"), effects, furnish(gate), {
      guards: [{ name: "unclaimed", holds: sql`not exists (select 1 from ${workspace})` }],
      statements: [storePassword(gate, id, hash)],
    });
  });
}

function isUnclaimed({ status, email_confirmed_at }: Account): boolean {
  return status === "pending" && !email_confirmed_at;
}

/** Makes the account, or takes over one that nobody has confirmed. */
function apply(
  gate: Gate,
  id: string,
  { email, hash, user_metadata }: Applicant,
  existing: Account | undefined,
): Changes<Account> {
  const password = { statements: [storePassword(gate, id, hash)] };
  if (!existing) {
    const { account, effects } = draftAccount(gate, { id, email, user_metadata });
    return join(answering(account, effects), password);
  }
  const records = draftEdit(
    gate,
    members,
    existing,
    { name: nameIn(user_metadata), has_password: true },
    { action: "signed_up" },
  );
  return join(
    answering(existing, { records }),
    accountUnchanged(existing),
    discardCredentials(gate, id),
    setAccount(gate, id, { user_metadata }),
    password,
  );
}

/** An address that has an account gets no mail, but the same answer: now, and to a sign-in with this password. */
async function applyByMail(visitor: Gate, applicant: Applicant, options: LinkOptions): Promise<AuthUser> {
  const { email, user_metadata } = applicant;
  await paceMessages(visitor, "signup", email, { waits: false });
  const freshId = newId();
  const gate = actingAs(visitor, freshId);
  await commit(gate, async () => {
    const existing = await findAccount(gate, eq(users.email, email));
    const id = existing?.id ?? freshId;
    const noted = { statements: [storePassword(gate, id, applicant.hash, signUpPasswords)] };
    if (existing && !isUnclaimed(existing)) return answering(null, noted);
    gate.actor.id = id;
    // An invitation may carry a high role, so no password is taken for it from someone who has yet to prove the address.
    const application = existing?.invited_at ? accountUnchanged(existing) : apply(gate, id, applicant, existing);
    return join(
      answering(null),
      application,
      noted,
      await mailToken(gate, { user_id: id, type: "signup", sent_to: email }, options),
    );
  });
  return { ...bareUser({ id: freshId, email, user_metadata, created_at: gate.now }), confirmation_sent_at: gate.now };
}

async function applyWithoutMail(visitor: Gate, applicant: Applicant): Promise<Session> {
  await paceRequests(visitor);
  const gate = actingAs(visitor, newId());
  return commit(gate, async () => {
    const existing = await findAccount(gate, eq(users.email, applicant.email));
    if (existing && (!isUnclaimed(existing) || existing.invited_at))
      throw new Problem(422, "user_already_exists", "User already registered");
    const id = existing?.id ?? newId();
    gate.actor.id = id;
    const application = apply(gate, id, applicant, existing);
    const session = openSession(gate, application.answer.decode(undefined), "password");
    return join({ answer: session.answer }, application, session);
  });
}

async function checkClaim({ env }: Gate, given: unknown): Promise<void> {
  // Hashes, so that the time that comparing takes tells nothing.
  if (env.CLAIM_TOKEN && (typeof given !== "string" || (await hashToken(given)) !== (await hashToken(env.CLAIM_TOKEN))))
    throw new Problem(403, "claim_token_required", "Open the link that was printed when Revel was deployed.");
}

/** The first account founds the workspace as its admin. Any other sees nothing until it is let in. */
export async function signUp(
  gate: Gate,
  request: SignUp & LinkOptions,
  furnish: Furnish,
): Promise<AuthSession | AuthUser> {
  const { email, phone, password } = request;
  if (phone) requireSms(gate);
  if (!email) throw invalid({ email: "Sign up with an email address. A phone number can be added afterwards." });
  const { claim_token = request.claim_token, ...user_metadata } = request.data ?? {};
  if (!gate.isFounded) await checkClaim(gate, claim_token);
  if (!maySignUp(gate.policy, email)) throw new Problem(422, "signup_disabled", "Ask an admin for an invitation.");
  const applicant = { email, user_metadata, hash: await hashNewPassword(password) };

  const founder = gate.isFounded ? undefined : await found(gate, applicant, furnish);
  if (founder) return issueTokens(gate, founder);
  const current = gate.isFounded ? gate : await readGate(gate);
  return current.hasMail
    ? applyByMail(current, applicant, request)
    : issueTokens(current, await applyWithoutMail(current, applicant));
}
